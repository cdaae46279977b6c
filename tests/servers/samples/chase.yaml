events:
  - {op: chase.open_account, id: main, args: {account_id: chk, balance: 1000}}
  - {op: chase.open_account, args: {account_id: sav, account_type: savings, balance: 5000}}
  - {op: chase.open_account, args: {account_id: card, account_type: credit_card, balance: 200, credit_limit: 1500}}
  - {op: chase.add_transaction, args: {account_id: main, merchant: Acme Payroll, amount: 2400, transaction_type: credit}}
  - {op: chase.add_transaction, args: {account_id: card, merchant: Corner Market, amount: 41.2, category: groceries}}
  - {op: chase.add_transaction, id: twice, args: {account_id: card, merchant: Corner Market, amount: 41.2, memo: Charged twice}}
  - {op: chase.remove_transaction, args: {transaction: twice}}
  - {op: chase.transfer_money, args: {from_account_id: chk, to_account_id: sav, amount: 300}}
  - {op: chase.pay_bill, args: {biller_name: City Water, amount: 58.1, from_account_id: main}}
  - {op: chase.get_balance}
  - {op: chase.search_transactions, args: {query: water}}
future:
  - {op: chase.pay_bill, args: {biller_name: City Water, amount: 61, from_account_id: chk}}
calls:
  - {tool: chase_get_balance}
  - {tool: chase_transfer_money, args: {from_account_id: {ref: main}, to_account_id: card, amount: 241.2}}
  - {tool: chase_pay_bill, args: {biller_name: City Water, amount: 12, from_account_id: chk}}
  - {tool: chase_get_transactions, args: {account_id: chk, start_date: "2025-01-01"}}
  - {tool: chase_search_transactions, args: {query: water}}
