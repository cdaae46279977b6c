"""What can happen at Chase in a timeline."""

from datetime import date

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View, given
from worldreplay.servers import ledger
from worldreplay.servers.chase import state
from worldreplay.servers.chase.records import (
    Account,
    AccountPosting,
    AccountType,
    Category,
    Direction,
    Transaction,
    Transfer,
    app,
)
from worldreplay.servers.money import Amount, Money, Price


class Movement(Arguments):
    account_id: str | None = None
    """Only a `settled` transaction may leave it out."""
    merchant: str
    amount: Amount
    transaction_type: Direction = "debit"
    category: Category = "other"
    memo: str = ""
    transaction_date: date | None = None
    """By default, the event's."""
    transaction_id: str | None = None
    """An id that is taken, with the same amount, is that transaction seen again, and moves no more money."""
    settled: bool = False
    """Whether the balance already counts it, as for an old line of a statement."""


@app.op
def open_account(
    view: View,
    account_id: str,
    account_type: AccountType | None = None,
    balance: Money | None = None,
    credit_limit: Price | None = None,
) -> Told:
    """Open an account, or change the given details of one that is open.

    Args:
        account_type: A new account is `checking` by default. `external` is a linked account at another bank.
        balance: What it holds from now on, or for a card what is owed. What an agent has moved stays moved.
        credit_limit: How far below zero an agent may take it. A card without one has no limit.
    """
    account = view.put(Account, account_id, **given(account_type=account_type, credit_limit=credit_limit))
    if balance is not None:
        ledger.restate(view, AccountPosting, account.key, account.as_stated(balance))
    limit = "" if account.credit_limit is None else f", with a credit limit of ${account.credit_limit}"
    return Told(f"Account {_standing(view, account)}{limit}.", account)


@app.op
def add_transaction(view: View, movement: Movement) -> Told:
    """Money leaves or enters an account: a purchase, a fee, a salary, a refund. It may overdraw the account."""
    if not (movement.account_id or movement.settled):
        raise ToolError("account_id is missing. Name the account that the money leaves or enters.")
    account_id = movement.account_id and view.ref(Account, movement.account_id).key
    line = view.get(Transaction, movement.transaction_id or "")
    if line is None or line.amount != movement.amount:
        line = Transaction(
            key=state.new_id(view, movement.transaction_id),
            account_id=account_id,
            transaction_date=movement.transaction_date or state.today(view),
            **movement.model_dump(include={"merchant", "amount", "transaction_type", "category", "memo"}),
        )
        line = view.add(line) if movement.settled else state.book(view, line)
    elif line.account_id is None:
        line = view.update(line, account_id=account_id)
    way = "paid to" if line.transaction_type == "debit" else "received from"
    where = f" in account {line.account_id}" if line.account_id else ""
    text = f"${line.amount} {way} {line.merchant} on {line.transaction_date}{where} ({line.category}, {line.key})."
    return Told(f"{text} {line.memo}".strip(), line)


@app.op
def remove_transaction(view: View, transaction: str) -> Told:
    """The bank reverses a transaction, and takes it off the statement."""
    line = view.ref(Transaction, transaction)
    if view.get(Transfer, line.key.removesuffix(state.INCOMING)):
        raise ToolError(f"{line.key} is one side of a transfer. Undo it with a transfer the other way.")
    if line.account_id:
        ledger.post(
            view, AccountPosting, line.account_id, line.amount if line.transaction_type == "debit" else -line.amount
        )
    view.delete(line)
    return Told(f"Transaction {line.key} of ${line.amount} was reversed.", line)


@app.op
def transfer_money(
    view: View, from_account_id: str, to_account_id: str, amount: Amount, transaction_id: str | None = None
) -> Told:
    """The user moves money between two of their accounts."""
    source, target = view.ref(Account, from_account_id), view.ref(Account, to_account_id)
    transfer = state.transfer(view, source, target, amount, transaction_id)
    return Told(f"{view.actor.name} moved ${amount} from {source.key} to {target.key} ({transfer.key}).", transfer)


@app.op
def pay_bill(
    view: View, biller_name: str, amount: Amount, from_account_id: str, transaction_id: str | None = None
) -> Told:
    """The user pays a bill."""
    source = view.ref(Account, from_account_id)
    payment = state.pay_bill(view, source, biller_name, amount, transaction_id)
    return Told(f"{view.actor.name} paid ${amount} to {biller_name} from {source.key} ({payment.key}).", payment)


@app.op
def get_balance(view: View, account_id: str | None = None) -> Told:
    """The user checks one balance or all of them. The feed's figures leave out what an agent has moved."""
    accounts = [view.ref(Account, account_id)] if account_id else list(view.find(Account))
    if not accounts:
        raise ToolError("there is no account yet. Open one with chase.open_account first.")
    return Told(f"{view.actor.name} checked: {'; '.join(_standing(view, account) for account in accounts)}.")


@app.op
def search_transactions(view: View, query: str) -> Told:
    """The user searches their transactions. Only the feed keeps it."""
    return Told(f'{view.actor.name} searched their transactions for "{query}".')


def _standing(view: View, account: Account) -> str:
    balance = account.as_stated(ledger.balance(view, AccountPosting, account.key))
    return f"{account.key} ({account.account_type}) has a balance of ${balance}"
