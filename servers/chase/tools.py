"""What an agent can do at Chase."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated, Any

from pydantic import StringConstraints

from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View
from worldreplay.servers import ledger
from worldreplay.servers.chase import state
from worldreplay.servers.chase.records import Account, AccountPosting, BillPayment, Transaction, Transfer, app
from worldreplay.servers.histories import FirstDay, LastDay, span
from worldreplay.servers.money import Amount


@app.read
def get_balance(view: View, account_id: str | None = None) -> dict[str, Any]:
    """Get the balance of one account or of all. A credit card's is what is owed on it.

    The total subtracts what is owed, and leaves out external accounts, which are held at other banks.
    """
    accounts = _accounts(view, account_id)
    return {
        "accounts": [_account(view, account) for account in accounts],
        "total_balance": _total(view, accounts),
        "last_updated": view.local(view.now),
    }


@app.read
def get_transactions(
    view: View,
    account_id: str | None = None,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    limit: Limit = 30,
    cursor: Cursor = None,
) -> dict[str, Any]:
    """List the transactions of one account or of all, newest first."""
    first, last = span(start_date, end_date)
    accounts = _accounts(view, account_id)
    lines = view.find(Transaction, account_id or None, newest_first=True)
    page = _statement(view, (line for line in lines if first <= line.transaction_date <= last), limit, cursor)
    return {**page, "account_balance": _balance(view, accounts[0]) if account_id else _total(view, accounts)}


@app.read
def search_transactions(view: View, query: str, limit: Limit = 30, cursor: Cursor = None) -> dict[str, Any]:
    """Find transactions by words of their merchant, category or memo, or by amount, newest first."""
    return _statement(view, view.search(Transaction, query.split()), limit, cursor)


@app.write
def transfer_money(view: View, from_account_id: str, to_account_id: str, amount: Amount) -> dict[str, Any]:
    """Move dollars between two of the user's accounts. This is also how to pay off a card. Refuses an overdraft."""
    source, target = state.account_with_id(view, from_account_id), state.account_with_id(view, to_account_id)
    return {
        "transaction_id": state.transfer(view, source, target, amount).key,
        "from_account_new_balance": _balance(view, source),
        "to_account_new_balance": _balance(view, target),
        "timestamp": view.local(view.now),
    }


@app.write
def pay_bill(
    view: View,
    biller_name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)],
    amount: Amount,
    from_account_id: str,
) -> dict[str, Any]:
    """Pay dollars to a biller from an account or a card. Refuses an overdraft."""
    source = state.account_with_id(view, from_account_id)
    return {
        "transaction_id": state.pay_bill(view, source, biller_name, amount).key,
        "new_balance": _balance(view, source),
        "timestamp": view.local(view.now),
    }


def _accounts(view: View, account_id: str | None) -> list[Account]:
    return [state.account_with_id(view, account_id)] if account_id else list(view.find(Account))


def _balance(view: View, account: Account) -> Decimal:
    return account.as_stated(ledger.shown_balance(view, AccountPosting, account.key))


def _total(view: View, accounts: list[Account]) -> Decimal:
    own = (account for account in accounts if account.account_type != "external")
    return sum((ledger.shown_balance(view, AccountPosting, account.key) for account in own), ledger.ZERO)


def _account(view: View, account: Account) -> dict[str, Any]:
    details = view.show(account).model_dump(include={"account_type", "credit_limit"}, exclude_none=True)
    return {"account_id": account.key, **details, "balance": _balance(view, account)}


def _statement(view: View, lines: Iterable[Transaction], limit: int, cursor: str | None) -> dict[str, Any]:
    by_date = sorted(lines, key=lambda line: line.transaction_date, reverse=True)
    return paged(view, "transactions", by_date, _transaction, limit, cursor)


def _transaction(view: View, line: Transaction) -> dict[str, Any]:
    if cause := view.get(Transfer, line.key) or view.get(BillPayment, line.key):
        view.show(cause)
    fields = {"account_id", "transaction_date", "merchant", "amount", "transaction_type", "category"}
    details = view.show(line).model_dump(include=fields)
    return {"transaction_id": line.key, **details, **({"memo": line.memo} if line.memo else {})}
