"""What Chase keeps."""

from datetime import date
from decimal import Decimal
from typing import Literal

from worldreplay.environments.app import App
from worldreplay.environments.records import Record
from worldreplay.servers.ledger import Posting

AccountType = Literal["checking", "savings", "credit_card", "external"]
Direction = Literal["debit", "credit"]
Category = Literal["dining", "shopping", "transportation", "groceries", "entertainment", "utilities", "bills", "other"]


class Account(Record):
    kind = "chase.account"

    account_type: AccountType = "checking"
    credit_limit: Decimal | None = None

    def as_stated(self, amount: Decimal) -> Decimal:
        """Between the ledger's sign and a statement's, either way: a card's statement gives what is owed."""
        return 0 - amount if self.account_type == "credit_card" else amount


class AccountPosting(Posting):
    kind = "chase.entry"


class Transaction(Record):
    """A line of a statement. What an agent did to cause it is graded as a transfer or a bill payment."""

    kind = "chase.transaction"
    free_text = ("memo",)
    free_names = ("merchant",)
    incidental = True
    expires = True

    account_id: str | None
    transaction_date: date
    merchant: str
    amount: Decimal
    transaction_type: Direction
    category: Category = "other"
    memo: str = ""

    def parent(self) -> str:
        return self.account_id or ""

    def search_text(self) -> str:
        return f"{self.merchant} {self.category} {self.memo} {self.amount}"


class Transfer(Record):
    """The key is that of the transaction which takes the money out."""

    kind = "chase.transfer"
    graded_by = ("from_account_id", "to_account_id", "amount")
    expires = True

    from_account_id: str
    to_account_id: str
    amount: Decimal


class BillPayment(Record):
    """The key is its transaction's."""

    kind = "chase.bill_payment"
    free_names = ("biller_name",)
    graded_by = ("biller_name", "amount", "from_account_id")
    expires = True

    biller_name: str
    amount: Decimal
    from_account_id: str


app = App(
    "chase",
    "Bank accounts, cards, transfers and bills.",
    records=[Account, AccountPosting, Transaction, Transfer, BillPayment],
)
