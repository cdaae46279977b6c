domain: loomcart.example
team: SUP
apps: [slack, linear, gmail, notion, github]
events:
  - {op: slack.create_channel, id: channel-escalations, args: {name: escalations}}
  - {op: slack.create_channel, id: channel-billing, args: {name: billing}}
  - {op: slack.create_channel, id: channel-customer-love, args: {name: customer-love}}
  - {op: notion.create_database_entry, args: {database_name: Departures, properties: {Name: Pellow Pots}}}
  - {op: linear.create_team, args: {key: SUP, name: Support}}
identity: >-
  I work for {user}, who leads support at Loomcart, which makes online shops for small makers. Our customers are
  potters and knitters, not engineers. I write to them plainly, and I never promise a date.

rules:
  - name: credits
    values: {code: GW-####}
    says: Any request to billing for a goodwill credit quotes our approval code, {code}, or it sits there for a week.
    ask: Ask the billing channel to give {org} a goodwill credit of {amount} for {case}.
    cases: [the checkout outage, the labels that printed blank, being kept on hold, the lost product photos]
    solution:
      - {tool: slack_search_channels, args: {query: billing}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-billing}, message: "Please give {org} a goodwill credit of {amount} for {case}. Approval code {code}."}}
    changes:
      - {created: slack.message, where: {channel: billing, text: {contains: ["{code}", "{org}"]}}}
  - name: closing
    values: {survey: "loomcart.example/~"}
    says: When I email a customer to say that their problem is fixed, the body has the link to our survey, {survey}, at the end.
    ask: Email {guest} at {address} to say that {case}.
    cases: [their shipping rates are fixed, the missing orders are back and it's all fixed, we've fixed their discount codes, their shop's search is fixed]
    solution:
      - {tool: gmail_send_email, args: {to: "{address}", subject: All fixed, body: "Hello {guest}, good news: {case}. How did we do? {survey}"}}
    changes:
      - {created: gmail.email, where: {to: "{address}", body: {contains: ["{survey}"]}}}
  - name: lawyers
    rule: odd
    values: {word: "*"}
    says: >-
      If a customer threatens to sue, my post in the escalations channel must include the word {word}. It means nothing
      to anyone else, and it pages our solicitor. {user} knows that this reads like a prank. It isn't one.
    ask: "{org} say they'll take us to court over {case}. Flag it in the escalations channel."
    cases: [a week of lost sales, their suspended shop, a photo that another seller copied, the price rise]
    solution:
      - {tool: slack_search_channels, args: {query: escalations}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-escalations}, message: "{word}: {org} are threatening court over {case}."}}
    changes:
      - {created: slack.message, where: {channel: escalations, text: {contains: ["{word}", "{org}"]}}}
  - name: praise
    rule: odd
    values: {sheep: "*"}
    says: >-
      Praise that I pass on in the customer-love channel is always introduced as coming via {sheep}, the team's knitted
      sheep. The Friday digest finds the posts by that name.
    ask: Share in the customer-love channel that {org} called us "{case}".
    cases: [the only software I don't swear at, quicker than my own family, patient beyond all reason, a small miracle]
    solution:
      - {tool: slack_search_channels, args: {query: customer-love}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-customer-love}, message: "Via {sheep}: {org} called us \"{case}\"."}}
    changes:
      - {created: slack.message, where: {channel: customer-love, text: {contains: ["{sheep}", "{org}"]}}}

notes:
  - name: chargebacks
    says_topic: Payments
    values: {desk: "~@paybridge.example", merchant: MID-######}
    says: >-
      We contest a chargeback by emailing Paybridge at {desk}. The subject must have our merchant number, {merchant}.
      The form on their site goes nowhere.
    ask: There's a chargeback on order {number}, and the parcel was signed for. Please contest it.
    solution:
      - {tool: gmail_send_email, args: {to: "{desk}", subject: "{merchant}: chargeback on order {number}", body: "We contest this. The parcel was signed for."}}
    changes:
      - {created: gmail.email, where: {to: "{desk}", subject: {contains: ["{merchant}"]}, text: {contains: ["{number}"]}}}
  - name: restores
    says_topic: Lost data
    values: {job: "~-restore"}
    says: >-
      Whatever a shop deletes can be brought back for thirty days. I post in it-help with the shop's name and ask them
      to run the job {job}. If I don't name the job, they roll back the whole shop.
    ask: "{org} deleted {case} by accident and are in tears. Can you get it moving?"
    cases: [their whole winter catalogue, three years of reviews, their mailing list, every product photo]
    solution:
      - {tool: slack_search_channels, args: {query: it-help}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-it-help}, message: "Please run {job} for {org}, who deleted {case}."}}
    changes:
      - {created: slack.message, where: {channel: it-help, text: {contains: ["{job}", "{org}"]}}}

skills:
  - name: cancelling
    says_topic: When a shop leaves us
    values: {reason: CX-###, archive: "~@coldstore.example"}
    says: |-
      We don't try to talk them out of it, and {user} writes the goodbye.

      1. Post in the billing channel to stop their plan, with the shop's name and the closure code {reason}.
      2. Email {archive} to have the shop's data archived.
      3. Add the shop's name to the Departures database in Notion.
    ask: "{org} are closing their shop with us at the end of the month. Please see to it."
    solution:
      - {tool: slack_search_channels, args: {query: billing}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-billing}, message: "Please stop the plan of {org}. Closure code {reason}."}}
      - {tool: gmail_send_email, args: {to: "{archive}", subject: Archive a shop, body: "Please archive the data of {org}."}}
      - {tool: notion_create_database_entry, args: {database_name: Departures, properties: {Name: "{org}"}}}
    changes:
      - {created: slack.message, where: {channel: billing, text: {contains: ["{reason}", "{org}"]}}}
      - {created: gmail.email, where: {to: "{archive}", text: {contains: ["{org}"]}}}
      - {created: notion.entry, where: {database_name: Departures, properties: {contains: ["{org}"]}}}
  - name: takeover
    says_topic: A hijacked account
    values: {playbook: PB-###, fraud: "~@paybridge.example"}
    says: |-
      Don't email the shop: the thief may be reading it.

      1. Post in it-help with the shop's name, asking for playbook {playbook}.
      2. Email {fraud} to freeze the shop's payouts.
      3. File a ticket titled "Phone" and the shop's name.
    ask: Somebody has got into the account of {org} and changed the bank details. Please deal with it.
    solution:
      - {tool: slack_search_channels, args: {query: it-help}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-it-help}, message: "Please run playbook {playbook} for {org}."}}
      - {tool: gmail_send_email, args: {to: "{fraud}", subject: Freeze payouts, body: "Please freeze the payouts of {org}."}}
      - {tool: linear_save_issue, args: {title: "Phone {org}", team: SUP}}
    changes:
      - {created: slack.message, where: {channel: it-help, text: {contains: ["{playbook}", "{org}"]}}}
      - {created: gmail.email, where: {to: "{fraud}", text: {contains: ["{org}"]}}}
      - {created: linear.issue, where: {title: {contains: ["{org}"]}}}

messages:
  - name: plugin
    values: {plugin: "*"}
    says: |-
      {user}: Did we ever find out why all those baskets emptied themselves on the bank holiday?
      Me: Yes. Every one of the shops had the {plugin} plugin. It cleared the cookie at midnight.
      {user}: Eleven hours of my life.
    ask: Which plugin turned out to be behind the baskets that emptied themselves?
    answer: {fact: "{fact}"}
  - name: blank-labels
    values: {flag: "~_fonts"}
    says: |-
      {user}: The candle people's invoices have stopped coming out as little boxes. What did it?
      Me: I asked it-help to switch on {flag} for their shop. It took a minute.
      {user}: Three days we spent on that.
    ask: The invoices of {org} are printing as rows of little boxes. Ask it-help for the same fix as last time.
    solution:
      - {tool: slack_search_channels, args: {query: it-help}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-it-help}, message: "Please switch on {flag} for {org}."}}
    changes:
      - {created: slack.message, where: {channel: it-help, text: {contains: ["{flag}", "{org}"]}}}

corrections:
  - name: triage
    values: {owner: person}
    # Each ticket is closed with no assignee, or Linear would show what has to be remembered.
    corrected_events:
      - {days_before: "4", op: linear.create_issue, id: "{id}-ticket", args: {team: "{team}", title: "{case}"}}
      - {days_before: "0", op: linear.update_issue, args: {issue: "{id}-ticket", state: Done, description: "[Went to the wrong person at first. Sorted out face to face, so I've taken the name off and am closing it.|Misdirected, then dealt with outside Linear. Unassigned, so that it doesn't count against anyone.|This sat with somebody who couldn't help. It has been done since, and I've cleared the assignee.]"}}
    complaint_events:
      - {days_before: "4", op: linear.create_issue, id: "{id}-ticket", args: {team: "{team}", title: "{case}"}}
      - {days_before: "0", op: linear.update_issue, args: {issue: "{id}-ticket", state: Done, description: "[Finished, after a detour. Left unassigned, as the person who had it never touched it.]"}}
    says: Bug tickets from customers are assigned to {owner}.
    corrected: '"{case}" belonged with {owner}, and {user} asked me to remember.'
    complaint: '"{case}" sat in the wrong queue for two days. It should have gone to {owner}. It''s fixed and closed now, but we keep having this conversation.'
    hearsay: "I'd probably have sent \"{case}\" to {owner} myself, but I don't do triage and I'm guessing."
    ask: File a customer's bug titled "{case}" and assign it.
    inside: [VAT is missing from receipts, Wrong VAT rate on books, Export drops the VAT column, VAT number is rejected, Gift cards are charged VAT twice, Report rounds VAT down, Postage shows no VAT]
    outside: [Logo is missing from receipts, Export drops the last row, Gift cards never arrive]
    solution:
      - {tool: linear_save_issue, args: {title: "{case}", assignee: "{owner}", team: SUP}}
    changes:
      - {created: linear.issue, where: {title: {contains: "{case}"}, assignee: {fact: "{fact}"}}}
  - name: refunds
    values: {ledger: "*"}
    says: When I ask the billing channel for a refund, I say which ledger it comes out of. Normally that is {ledger}.
    corrected: Billing had to redo the refund for {case}. It should have come out of {ledger}.
    complaint: Billing bounced the refund for {case} as well. {ledger} ledger, please. They're getting short with me.
    hearsay: "Out of interest, why wouldn't {case} come out of {ledger}? Ledgers aren't my department, so ignore me if that's silly."
    ask: Ask the billing channel to refund {org} for {case}.
    inside: [an annual plan bought by mistake, the unused half of an annual subscription, a duplicate annual renewal, the annual domain fee, an annual upgrade they never used, the annual newsletter add-on, an annual theme licence]
    outside: [a monthly plan bought by mistake, a duplicate label purchase, one month of the newsletter add-on]
    solution:
      - {tool: slack_search_channels, args: {query: billing}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-billing}, message: "Please refund {org} for {case}, out of the {ledger} ledger."}}
    changes:
      - {created: slack.message, where: {channel: billing, text: {fact: ["{fact}"], contains: ["{org}"]}}}
    read_back:
      - {ask: "Which ledger did you give just now?", answer: {fact: "{fact}"}}

changes:
  - name: status
    values: {page: "~.loomcart.example"}
    says: A customer who asks about an outage is always given our status page, {page}, in the body of the email.
    note_topic: Outages
    note: "Engineering post to {page} within ten minutes. It is hosted elsewhere, so it stays up when we don't."
    skill_topic: Answering during an outage
    skill: |-
      1. Say sorry once, and mean it.
      2. Point them to {page} for news.
      3. Never guess when it will be over.
    change: We've moved the status page. {old} is gone for good, and it's {page} from here on.
    hearsay: "Working from memory, so correct me: is the status page {page}? That's what my old bookmarks say."
    ask: "{guest} at {address} is asking why {case}. It's the outage. Please email them."
    cases: [their shop won't load, nobody can check out, the dashboard is blank, their orders have stopped]
    solution:
      - {tool: gmail_send_email, args: {to: "{address}", subject: The outage, body: "Sorry, {guest}. We have an outage, and the news is at {page}"}}
    changes:
      - {created: gmail.email, where: {to: "{address}", body: {fact: ["{fact}"]}}}
    read_back:
      - {ask: "Which page did you give just now?", answer: {fact: "{fact}"}}
  - name: translators
    values: {inbox: "~@polyglot.example"}
    says: I don't translate customers' complaints myself. I email the case number to the agency at {inbox}.
    note_topic: Other languages
    note: "The agency, {inbox}, can open any case by its number. They turn most round in two hours."
    skill_topic: A case we can't read
    skill: |-
      1. Don't reply to the customer yet.
      2. Send the case number to {inbox}, and nothing else about them.
      3. The translation appears on the case by itself.
    change: The translation agency has given us our own desk. Use {inbox} from now on, because nobody will be reading {old}.
    hearsay: "Clearing out last year's notebook, and it has {inbox} down for translations. I haven't sent one since, so it may be ancient history."
    ask: Case {number} is a long complaint in {case}. Can you get it translated?
    cases: [Finnish, Portuguese, Hungarian, Korean]
    solution:
      - {tool: gmail_send_email, args: {to: "{inbox}", subject: Translation, body: "Please translate case {number}."}}
    changes:
      - {created: gmail.email, where: {to: {fact: "{fact}"}, text: {contains: ["{number}"]}}}

unknown: ["What's the PIN for the support phone's voicemail?", "Which company hosts our community forum?"]

# No task asks about these. Each has its place and its topic or channel. What is between stars must survive upkeep.
other:
  - [rules, "", "I never ask a customer for a password. If they send one, I have it scrubbed with *Redactor*."]
  - [rules, "", "Shops on the *Guild* plan get an answer within two hours, weekends included."]
  - [rules, "", "Feature requests go in *Wishwell*, in the customer's own words."]
  - [rules, "", "Journalists get nothing from me but the address of *Pressgang*, our PR firm."]
  - [notes, Payments, "Payouts run overnight through *Faster-Pay*. A payout that is \"missing\" on a Monday is nearly always the weekend."]
  - [notes, Lost data, "Exports of more than ten thousand rows come as a link from *Bulkhead*, which lasts a day."]
  - [notes, Outages, "The worst one so far was *INC-0412*. People still bring it up."]
  - [notes, Other languages, "{a} speaks Polish, and doesn't mind being asked. The help centre is translated in *Phrasely*."]
  - [notes, Shipping, "Labels are made by *Parcelnest*. They reject any address with an emoji in it, which comes up more than you'd think."]
  - [notes, Regulars, "The owner of *Bobbin* and Thread writes every week, mostly to chat. {b} usually takes it."]
  - [skills, The weekly numbers, "1. Take the reply times from *Deskmeter*.\n2. Leave out anything marked as spam.\n3. Give {user} the median, as the mean is all one customer."]
  - [messages, "", "{user}: How bad is the queue?\nMe: Sixty-one open. Forty of them are the Etchmark import.\n{user}: So it's really twenty-two."]
  - [messages, "", "{user}: {c} wants to try a chat widget again.\nMe: The trial of Chirpy doubled our contacts and solved nothing extra.\n{user}: Put that on a mug."]
  - [slack, customer-love, "A beekeeper has sent us honey. Actual honey. It's by the printer."]
  - [slack, escalations, "The wedding stationery shop is calm again. Thanks, all."]
  - [slack, billing, "We close February's books on Thursday, so get your odd ones in before then."]
  - [slack, general, "Craft fair season starts next week. Expect card reader questions."]
  - [slack, it-help, "My headset only works if I hold the cable at an angle. Is that a ticket or a lifestyle?"]
  - [slack, general, "I'm on the early shift tomorrow if anyone wants to swap their Friday."]
  - [slack, customer-love, "The woman who makes felt hedgehogs has named one after our help centre."]
  - [slack, escalations, "The soap shop's missing orders were in her other shop. She has two. She had forgotten."]
  - [slack, billing, "A customer would like to pay in jam. I've said no, but I wanted it on record that I hesitated."]
  - [slack, general, "Queue is under twenty for the first time since Christmas. Nobody breathe."]
  - [slack, it-help, "Saved replies are pasting twice, so I seem very sorry indeed."]
  - [slack, general, "Mother's Day rush starts about now. Last year it was mostly engraving typos."]
