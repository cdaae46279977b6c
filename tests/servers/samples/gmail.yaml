events:
  - {op: gmail.receive_email, id: lease, args: {from_address: agent@lets.example, subject: Lease renewal, body: The rent rises to 1450 in March., labels: [Home]}}
  - {op: gmail.receive_email, id: lunch, actor: lena, args: {subject: Lunch, body: "Thursday at noon?"}}
  - {op: gmail.receive_email, id: spam, args: {from_address: win@prizes.example, subject: You won, body: Claim it.}}
  - {op: gmail.read_email, args: {email_id: lease}}
  - {op: gmail.reply_email, id: offer, args: {email_id: lease, body: "Would you take 1400 in rent?"}}
  - {op: gmail.receive_email, args: {from_address: agent@lets.example, in_reply_to: offer, body: We agree on that rent.}}
  - {op: gmail.send_email, args: {to: maya, subject: Keys, body: They are under the pot.}}
  - {op: gmail.get_inbox, args: {query: lease}}
  - {op: gmail.delete_email, args: {email_id: spam}}
future:
  - {op: gmail.receive_email, args: {from_address: agent@lets.example, in_reply_to: offer, body: The rent is due.}}
  - {op: gmail.read_email, args: {email_id: lunch}}
calls:
  - {tool: gmail_get_inbox}
  - {tool: gmail_get_inbox, args: {query: "rent after:2025/1/1"}}
  - {tool: gmail_read_email, args: {email_id: {ref: lease}}}
  - {tool: gmail_reply_email, args: {email_id: {ref: lunch}, body: See you there.}}
  - {tool: gmail_send_email, args: {to: omar@acme.example, subject: Ladder, body: "May I borrow it?"}}
  - {tool: gmail_get_inbox, args: {folder: sent}}
