"""The rules of Chase. Timeline events and an agent's tools both come here."""

from datetime import date
from decimal import Decimal

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers import ledger
from worldreplay.servers.chase.records import (
    Account,
    AccountPosting,
    BillPayment,
    Category,
    Direction,
    Transaction,
    Transfer,
)
from worldreplay.servers.receipts import receipt_id

INCOMING = "-in"
"""Added to a transfer's id for the line that receives the money."""


def account_with_id(view: View, account_id: str) -> Account:
    if account := view.get(Account, account_id):
        return account
    raise ToolError(f"There is no account {account_id!r}. List the accounts with get_balance.")


def today(view: View) -> date:
    return view.now.astimezone(view.zone).date()


def new_id(view: View, wanted: str | None = None) -> str:
    return receipt_id(view, Transaction, "tx_", wanted)


def book(view: View, line: Transaction) -> Transaction:
    """Put a line on its account's statement, and move the money."""
    if line.account_id:
        ledger.post(
            view, AccountPosting, line.account_id, line.amount if line.transaction_type == "credit" else -line.amount
        )
    return view.add(line)


def transfer(view: View, source: Account, target: Account, amount: Decimal, wanted_id: str | None = None) -> Transfer:
    if source.key == target.key:
        raise ToolError("from_account_id and to_account_id are the same account. Name two different ones.")
    if source.account_type == "credit_card" and not view.scripted:
        raise ToolError(f"{source.key} is a credit card. Transfer from a checking or savings account.")
    _require_funds(view, source, amount)
    key = _book_today(view, source, "debit", amount, f"Transfer to {target.key}", "other", wanted_id).key
    _book_today(view, target, "credit", amount, f"Transfer from {source.key}", "other", key + INCOMING)
    return view.put(Transfer, key, from_account_id=source.key, to_account_id=target.key, amount=amount)


def pay_bill(view: View, source: Account, biller: str, amount: Decimal, wanted_id: str | None = None) -> BillPayment:
    if not view.scripted and source.account_type == "external":
        raise ToolError(f"{source.key} is held at another bank. Pay from a Chase account.")
    if not view.scripted and view.get(Account, biller):
        raise ToolError(f"{biller} is one of the user's own accounts. Pay into it with transfer_money.")
    _require_funds(view, source, amount)
    key = _book_today(view, source, "debit", amount, biller, "bills", wanted_id).key
    return view.put(BillPayment, key, biller_name=biller, amount=amount, from_account_id=source.key)


def _book_today(
    view: View, account: Account, way: Direction, amount: Decimal, merchant: str, category: Category, id: str | None
) -> Transaction:
    line = Transaction(
        key=new_id(view, id),
        account_id=account.key,
        transaction_date=today(view),
        merchant=merchant,
        amount=amount,
        transaction_type=way,
        category=category,
    )
    return book(view, line)


def _require_funds(view: View, account: Account, amount: Decimal) -> None:
    """Events may overdraw an account, as a standing order does."""
    if view.scripted or (account.account_type == "credit_card" and account.credit_limit is None):
        return
    available = ledger.balance(view, AccountPosting, account.key) + (account.credit_limit or 0)
    if amount > available:
        raise ToolError(f"Insufficient funds: {account.key} has ${available} available, and this needs ${amount}.")
