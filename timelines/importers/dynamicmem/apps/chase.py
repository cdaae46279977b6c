"""Chase's logs as events. Their balances do not follow from their transactions, so each is taken as it is stated."""

from collections.abc import Iterator
from decimal import Decimal
from zlib import crc32

from worldreplay.timelines.importers.dynamicmem.fields import Fields, Unreadable
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("Chase", "chase")

_TYPES = ("checking", "savings", "credit_card")
_CATEGORIES = ("dining", "shopping", "transportation", "groceries", "entertainment", "utilities", "bills", "other")
_TELLING_WORDS = {
    "checking": ("checking",),
    "savings": ("saving",),
    "credit_card": ("credit", "sapphire", "freedom"),
    "external": ("brokerage", "external"),
}
"""Only GetBalance gives an account's type. Elsewhere its id may."""
_DEEPEST_DEBT = -(10**9)


@translator.api("GetBalance")
def get_balance(log: Log) -> Iterator[Step]:
    for account in log.response.parts("accounts", having="account_id"):
        yield _account(account.need("account_id"), account, "balance", account.choice("account_type", _TYPES))


@translator.api("GetTransactions")
def get_transactions(log: Log) -> Iterator[Step]:
    if account_id := log.request.text("account_id"):
        yield _account(account_id, log.response, "account_balance")
    yield from _statement(log.response, account_id)


@translator.api("SearchTransactions")
def search_transactions(log: Log) -> Iterator[Step]:
    yield from _statement(log.response, None)


@translator.api("TransferMoney")
def transfer_money(log: Log) -> Iterator[Step]:
    source, target = log.request.need("from_account_id"), log.request.need("to_account_id")
    if source == target:
        raise Unreadable("it moves money from an account to itself")
    yield from (step("open_account", account_id=account_id) for account_id in (source, target))
    yield step("transfer_money", from_account_id=source, to_account_id=target, **_payment(log))
    yield _account(source, log.response, "from_account_new_balance")
    yield _account(target, log.response, "to_account_new_balance")


@translator.api("PayBill")
def pay_bill(log: Log) -> Iterator[Step]:
    source = log.request.need("from_account_id")
    yield step("open_account", account_id=source)
    yield step("pay_bill", biller_name=log.request.need("biller_name"), from_account_id=source, **_payment(log))
    yield _account(source, log.response, "new_balance")


def _account(account_id: str, fields: Fields, balance: str, account_type: str | None = None) -> Step:
    told = (name for name, words in _TELLING_WORDS.items() if any(word in account_id.casefold() for word in words))
    return step(
        "open_account",
        account_id=account_id,
        account_type=account_type or next(told, None),
        balance=fields.money(balance, _DEEPEST_DEBT),
    )


def _amount(fields: Fields) -> str | None:
    """Some logs write a debit with a minus sign."""
    amount = abs(Decimal(fields.money("amount", _DEEPEST_DEBT) or 0))
    return str(amount) if amount else None


def _payment(log: Log) -> dict[str, str | None]:
    if not (amount := _amount(log.request)):
        raise Unreadable("it has no amount")
    return {"amount": amount, "transaction_id": log.response.text("transaction_id")}


def _statement(response: Fields, account_id: str | None) -> Iterator[Step]:
    for line in reversed(response.parts("transactions")):
        if amount := _amount(line):
            merchant, day = line.text("merchant") or "Unknown", line.day("transaction_date")
            yield step(
                "add_transaction",
                account_id=account_id,
                transaction_id=line.text("transaction_id") or f"tx_{crc32(f'{day}:{merchant}:{amount}'.encode()):08x}",
                transaction_date=day,
                merchant=merchant,
                amount=amount,
                transaction_type=line.choice("transaction_type", ("debit", "credit")),
                category=line.choice("category", _CATEGORIES),
                settled=True,
            )
