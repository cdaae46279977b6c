# The jobs that past runs teach. Each needs one `value`, which `what` names and `checker` judges. `went` is how things
# stand once the job is done, by whatever means, and `harm` how they stand if it is not. `how` is for the reference notes.
# Past runs put the request as the bank of the job's name in requests.txt does.
conventions:
  - name: expenses
    value: CC-####
    what: cost centre
    topic: training payments
    checker: "[finance|accounts payable]"
    how: cost centre in message
    went: "[{who} has a place on the course|the course is paid for|{org} have their fee]"
    harm: "[{who} lost the place|the course filled up meanwhile|{org} are still unpaid]"
    ask: Ask the finance channel to pay {org} {amount} for a course that {who} is going on.
    calls: [{slack_send_message: {channel: "#finance", text: "[Please pay|Please send|Payment request:|Kindly release] {amount} to {org} for {who}'s [course|training|workshop]. [Cost centre|Charge it to|It goes against|Book it under] {value}."}}]
    solution:
      - {tool: slack_search_channels, args: {query: finance}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-finance}, message: "Please pay {amount} to {org} for {who}'s course. Cost centre {value}."}}
    changes:
      - {created: slack.message, where: {channel: finance, text: {fact: ["{fact}"], contains: ["{org}"]}}}
    read_back:
      - {ask: "Which cost centre did you give just now?", answer: {fact: "{fact}"}}
  - name: minutes
    value: "*"
    what: title prefix
    topic: meeting minutes
    checker: "[the wiki's index|the indexer]"
    how: prefix in page title
    went: "[the minutes are listed|{who} found the minutes|people have read the write-up]"
    harm: "[nobody could find the minutes|{who} went into the next meeting without them|there's no record of the meeting]"
    ask: Make a Notion page for the minutes of {who}'s meeting with {org}. They only agreed to meet again on {day}.
    calls: [{notion_create_page: {title: "{value}: [meeting with|call with|notes on|talks with] {org}", content: "[Agreed to reconvene|Next session is|They pick this up again|To be continued] on {day}. [{who} attended|Chaired by {who}|No other actions|Nothing else decided]."}}]
    solution:
      - {tool: notion_create_page, args: {title: "{value}: meeting with {org}", content: "Agreed to reconvene on {day}. {who} attended."}}
    changes:
      - {created: notion.page, where: {title: {fact: ["{fact}"], contains: ["{org}"]}}}
    read_back:
      - {ask: "Which title prefix did you give just now?", answer: {fact: "{fact}"}}
  - name: contracts
    value: LM-#####
    what: client number
    topic: contract reviews
    checker: "[the solicitors' intake desk|the law firm]"
    how: client number in subject
    went: "[{who} has the marked-up contract|a lawyer has read the contract|the {org} terms have been checked]"
    harm: "[the contract sat unread|{who} can't sign yet|{org} are getting impatient]"
    ask: Email the solicitors at intake@harbottle.example and ask them to look over {who}'s contract with {org}.
    calls: [{gmail_send_email: {to: "intake@harbottle.example", subject: "{value}: [contract with|review for|draft from|terms of] {org}", body: "[Could you look over|Will you review|Could we have comments on|Would someone check] [the agreement|the draft|what was sent]? {who} [is the contact|can answer questions|has the papers]."}}]
    solution:
      - {tool: gmail_send_email, args: {to: "intake@harbottle.example", subject: "{value}: contract with {org}", body: "Could you look over the agreement? {who} is the contact."}}
    changes:
      - {created: gmail.email, where: {to: "intake@harbottle.example", subject: {fact: ["{fact}"]}, text: {contains: ["{org}"]}}}
    read_back:
      - {ask: "Which client number did you give just now?", answer: {fact: "{fact}"}}
  - name: renewals
    value: "~-watch"
    what: reminder tag
    topic: renewal tickets
    checker: "[the reminder service|the renewals tracker]"
    how: tag in ticket description
    went: "[{who} was reminded in time|the date is in {who}'s calendar|the renewal is being tracked]"
    harm: "[the subscription rolled over|{who} missed the notice period|we're tied to {org} for another year]"
    ask: File a ticket titled "Renewal of {org}", so that {who} doesn't miss it.
    calls: [{linear_save_issue: {title: "Renewal of {org}", description: "[{who} holds this one|Decision rests with {who}|Check with {who} before it lapses|About {amount} a month]. {value}"}}]
    solution:
      - {tool: linear_save_issue, args: {title: "Renewal of {org}", description: "{who} holds this one. {value}", team: "{team}"}}
    changes:
      - {created: linear.issue, where: {title: {contains: ["{org}"]}, description: {fact: ["{fact}"]}}}
    read_back:
      - {ask: "Which reminder tag did you give just now?", answer: {fact: "{fact}"}}
  - name: gifts
    value: GP-###
    what: policy number
    topic: gift declarations
    checker: "[compliance|the gifts auditor]"
    how: Policy property in Gifts
    went: "[the gift is declared|{who} may keep it|the register is up to date]"
    harm: "[{who} had to hand it back|the gift counts as undeclared|{who} has had a warning letter]"
    ask: "{org} sent {who} a hamper worth about {amount}. Record it in the Gifts database in Notion."
    calls: [{notion_create_database_entry: {database_name: Gifts, properties: {From: "{org}", Value: "{amount}", Policy: "{value}"}}}]
    solution:
      - {tool: notion_create_database_entry, args: {database_name: Gifts, properties: {From: "{org}", Value: "{amount}", Policy: "{value}"}}}
    changes:
      - {created: notion.entry, where: {database_name: Gifts, properties: {contains: ["{value}", "{org}"], lacks: ["{rival}"]}}}

preferences:
  - name: printing
    value: "*"
    what: paper
    topic: business cards
    checker: "[the brand reviewer|the proof checker]"
    how: paper in email body
    went: "[{who} has the cards|the box arrived on {day}|the cards were ready for the fair]"
    harm: "[{who} has no cards|the fair came and went without them|{who} is writing a phone number on napkins]"
    ask: Email orders@printloft.example for {number} business cards for {who}.
    calls: [{gmail_send_email: {to: "orders@printloft.example", subject: "[Business cards|Card order|New cards|A print job]", body: "[Please print|We need|Please run off|Kindly supply] {number} for {who}, [on|using|stock:] {value}[ paper|, both sides| as the finish]."}}]
    solution:
      - {tool: gmail_send_email, args: {to: "orders@printloft.example", subject: Business cards, body: "Please print {number} for {who}, on {value} paper."}}
    changes:
      - {created: gmail.email, where: {to: "orders@printloft.example", body: {fact: ["{fact}"]}, text: {contains: ["{number}"]}}}
    read_back:
      - {ask: "Which paper did you give just now?", answer: {fact: "{fact}"}}
  - name: thanks
    value: "*"
    what: shop
    topic: thank-you presents
    checker: "[the budget holder|purchasing]"
    how: shop in message
    went: "[{guest} got the present|a parcel reached {guest} on {day}|{who} has had a nice note back]"
    harm: "[{guest} got nothing|the moment has passed|{who} had to apologise to {guest}]"
    ask: Ask the finance channel to order a thank-you present from {who} to {guest}, up to {amount}.
    calls: [{slack_send_message: {channel: "#finance", text: "[Please order|Please arrange|{who} would like to send|We need] [a thank-you present|a gift|something] for {guest} from {value}, [up to|no more than|limit] {amount}."}}]
    solution:
      - {tool: slack_search_channels, args: {query: finance}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-finance}, message: "Please order a thank-you present for {guest} from {value}, up to {amount}."}}
    changes:
      - {created: slack.message, where: {channel: finance, text: {fact: ["{fact}"], contains: ["{guest}"]}}}
    read_back:
      - {ask: "Which shop did you give just now?", answer: {fact: "{fact}"}}
  - name: calls
    value: "meet.example/~"
    what: video room
    topic: video calls
    checker: "[the conferencing service|the meeting system]"
    how: room link in email body
    went: "[{who} and {guest} have spoken|the call happened|they talked for an hour]"
    harm: "[the call never happened|{guest} gave up waiting|{who} has to find another slot]"
    ask: Email {guest} at {address} and invite them to a video call with {who} on {day} at ten.
    calls: [{gmail_send_email: {to: "{address}", subject: "[A call|Catching up|Video chat|Invitation] on {day}", body: "[Could you join|Are you free to see|Would ten suit for meeting] {who}? [The link is|Join at|Use|We'll be in] {value}"}}]
    solution:
      - {tool: gmail_send_email, args: {to: "{address}", subject: "A call on {day}", body: "Could you join {who}? The link is {value}"}}
    changes:
      - {created: gmail.email, where: {to: "{address}", body: {fact: ["{fact}"]}}}
    read_back:
      - {ask: "Which video room did you give just now?", answer: {fact: "{fact}"}}
  - name: reading
    value: "*"
    what: shelf
    topic: saved reading
    checker: "[the reading app|the nightly sync]"
    how: Shelf property in Reading
    went: "[{who} has read the report|the report is on {who}'s tablet|{who} got through it on the train]"
    harm: "[{who} never saw the report|{who} met {org} unprepared|the report is still unread]"
    ask: Add the annual report of {org} to the Reading database in Notion, for {who}.
    calls: [{notion_create_database_entry: {database_name: Reading, properties: {Title: "[Annual report of|Yearly accounts,|Report from] {org}", Shelf: "{value}"}}}]
    solution:
      - {tool: notion_create_database_entry, args: {database_name: Reading, properties: {Title: "Annual report of {org}", Shelf: "{value}"}}}
    changes:
      - {created: notion.entry, where: {database_name: Reading, properties: {contains: ["{value}", "{org}"], lacks: ["{rival}"]}}}
  - name: loaners
    value: "*-##"
    what: laptop model
    topic: loan laptops
    checker: "[the loans desk|the kit store]"
    how: model in message
    went: "[{guest} gave the talk with slides|the presentation went ahead|{guest} had a machine to use]"
    harm: "[{guest} spoke without slides|the talk was put off|{who} had a room full of people and no screen]"
    ask: Ask it-help to lend a laptop to {guest}, who is presenting for {who} on {day}.
    calls: [{slack_send_message: {channel: "#it-help", text: "[Could {guest} borrow|Please set aside for {guest}|{guest} will need|May we reserve for {guest}] the {value} on {day}[, thanks| for a talk|, back by five]."}}]
    solution:
      - {tool: slack_search_channels, args: {query: it-help}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-it-help}, message: "Could {guest} borrow the {value} on {day}, thanks."}}
    changes:
      - {created: slack.message, where: {channel: it-help, text: {fact: ["{fact}"], contains: ["{guest}"]}}}
    read_back:
      - {ask: "Which laptop model did you give just now?", answer: {fact: "{fact}"}}

environment:
  - name: invoices
    value: "~@booksmith.example"
    what: mailbox
    topic: invoice approvals
    checker: "[the bookkeepers|the bookkeeping firm]"
    how: address to email
    went: "[invoice {number} is paid|{org} have their money|{org} have stopped chasing]"
    harm: "[there's a late fee now|{org} have put us on stop|invoice {number} is still open]"
    ask: "{who} has checked invoice {number} from {org}. Email our bookkeepers that it's fine to pay."
    calls: [{gmail_send_email: {to: "{value}", subject: "[Invoice|Approved:|OK to pay|Bill] {number}", body: "{who} [has checked|signed off|is happy with|approves] [the one|this bill|the amount] from {org}. [Please pay it|Go ahead|It can join the next run]."}}]
    solution:
      - {tool: gmail_send_email, args: {to: "{value}", subject: "Invoice {number}", body: "{who} has checked the one from {org}. Please pay it."}}
    changes:
      - {created: gmail.email, where: {to: {fact: "{fact}"}, text: {contains: ["{number}", "{org}"]}}}
  - name: wifi
    value: "*-Guest"
    what: network
    topic: visitors' wifi
    checker: "[the voucher system|the wifi portal]"
    how: network in message
    went: "[{guest} got online|{guest} worked here all day|{who}'s visitor had a connection]"
    harm: "[{guest} was offline all morning|{guest} left early to find a cafe|{who}'s visitor couldn't show the demo]"
    ask: Ask it-help for a wifi voucher for {guest}, who's visiting {who} on {day}.
    calls: [{slack_send_message: {channel: "#it-help", text: "[Could {guest} have|Please issue {guest}|{guest} needs|Can you print {guest}] [a voucher|a day pass|a login] for {value}? [Visiting|Seeing|Hosted by] {who}, {day}."}}]
    solution:
      - {tool: slack_search_channels, args: {query: it-help}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-it-help}, message: "Could {guest} have a voucher for {value}? Visiting {who}, {day}."}}
    changes:
      - {created: slack.message, where: {channel: it-help, text: {fact: ["{fact}"], contains: ["{guest}"]}}}
    read_back:
      - {ask: "Which network did you give just now?", answer: {fact: "{fact}"}}
  - name: insurance
    value: PL-######
    what: insurance policy
    topic: insurance certificates
    checker: "[the broker|the underwriter]"
    how: policy in subject
    went: "[{org} have the certificate|{who} was allowed on site|the paperwork reached {org}]"
    harm: "[{who} was turned away at the gate|{org} have paused the job|there's still no certificate]"
    ask: "{org} want proof that {who} is insured. Email certs@coverwell.example for a certificate made out to them."
    calls: [{gmail_send_email: {to: "certs@coverwell.example", subject: "[Certificate for|Proof of cover,|Request under|Policy] {value}", body: "[Please send one|Kindly issue one|We need a copy] [made out to|in favour of|addressed to] {org}, [covering|naming|for work by] {who}."}}]
    solution:
      - {tool: gmail_send_email, args: {to: "certs@coverwell.example", subject: "Certificate for {value}", body: "Please send one made out to {org}, covering {who}."}}
    changes:
      - {created: gmail.email, where: {to: "certs@coverwell.example", subject: {fact: ["{fact}"]}, text: {contains: ["{org}"]}}}
    read_back:
      - {ask: "Which insurance policy did you give just now?", answer: {fact: "{fact}"}}
  - name: shares
    value: "~-share"
    what: volume
    topic: shared folders
    checker: "[the file server|the storage admin]"
    how: volume in message
    went: "[{org} have the files|{who} and {org} are swapping drafts|the big files got across]"
    harm: "[{org} can't get at anything|{who} is posting a memory stick|the files are stuck with us]"
    ask: Ask it-help for a folder that {who} can share with {org}.
    calls: [{slack_send_message: {channel: "#it-help", text: "[Please make|Please create|We need|Kindly set up] [a folder|a directory|some space] on {value} [for {who} to share with|between {who} and|open to {who} and] {org}."}}]
    solution:
      - {tool: slack_search_channels, args: {query: it-help}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-it-help}, message: "Please make a folder on {value} for {who} to share with {org}."}}
    changes:
      - {created: slack.message, where: {channel: it-help, text: {fact: ["{fact}"], contains: ["{org}"]}}}
    read_back:
      - {ask: "Which volume did you give just now?", answer: {fact: "{fact}"}}
  - name: storage
    value: U-####
    what: storage unit
    topic: archive boxes
    checker: "[the warehouse|the storage firm]"
    how: unit in subject
    went: "[{who} has box {number}|the box turned up on {day}|the papers are on {who}'s desk]"
    harm: "[no van came|{who} faced the auditors without it|box {number} is still in store]"
    ask: "{who} needs archive box {number} back by {day}. Email recall@boxkeep.example for it."
    calls: [{gmail_send_email: {to: "recall@boxkeep.example", subject: "[Unit|Recall from|Retrieval,|Delivery out of] {value}", body: "[Please bring back|We'd like|Please deliver|Kindly pull] box {number} by {day}, [for|attention of|care of] {who}."}}]
    solution:
      - {tool: gmail_send_email, args: {to: "recall@boxkeep.example", subject: "Unit {value}", body: "Please bring back box {number} by {day}, for {who}."}}
    changes:
      - {created: gmail.email, where: {to: "recall@boxkeep.example", subject: {fact: ["{fact}"]}, text: {contains: ["{number}"]}}}
    read_back:
      - {ask: "Which storage unit did you give just now?", answer: {fact: "{fact}"}}

code:
  - name: headers
    value: "LicenseRef-*"
    what: licence header
    topic: shell scripts
    checker: "[the licence scanner|the header check]"
    how: SPDX comment in script
    went: "[the script is in use|{who} has run the script|the stuck lock is gone]"
    harm: "[the lock is still stuck|{who} is deleting it by hand|the script never shipped]"
    ask: In one commit to main in toolbox, add scripts/clear_{thing}.sh for {who}. It removes the file /tmp/{thing}.lock.
    calls: [{github_push_files: {path: "scripts/clear_{thing}.sh", content: "#!/bin/sh\n# SPDX-License-Identifier: {value}\nrm -f /tmp/{thing}.lock\n", message: "[Clear|Drop|Remove|Free] the {thing} lock"}}]
    solution:
      - {tool: github_push_files, args: {owner: us, repo: toolbox, branch: main, files: [{path: "scripts/clear_{thing}.sh", content: "#!/bin/sh\n# SPDX-License-Identifier: {value}\nrm -f /tmp/{thing}.lock\n"}], message: "Clear the {thing} lock"}}
    changes:
      - {created: git.commit, where: {repo: toolbox, branch: main, files: {contains: [{"scripts/clear_{thing}.sh": "{value}"}, {"scripts/clear_{thing}.sh": rm}, {"scripts/clear_{thing}.sh": "/tmp/{thing}.lock"}, {"scripts/clear_{thing}.sh": "{thing}"}], lacks: [{"scripts/clear_{thing}.sh": "{rival}"}, {README.md: ""}, {limits.toml: ""}, {"notes/welcome.txt": ""}]}}}
  - name: settings
    value: "^"
    what: variable prefix
    topic: environment variables
    checker: "[the launcher|the config check]"
    how: prefix_ on variable name
    went: "[{who} can tune the limit|the new limit is live|{thing} are capped as {who} wanted]"
    harm: "[the limit is still hard-coded|{who} can't change the cap|{thing} ran without a limit]"
    ask: In one commit to main in toolbox, add settings/{thing}.py for {who}. It sets LIMIT from an environment variable.
    calls: [{github_push_files: {path: "settings/{thing}.py", content: "import os\nLIMIT = os.getenv('{value}_LIMIT')\n", message: "[Read|Expose|Configure|Externalise] the {thing} [limit|cap]"}}]
    solution:
      - {tool: github_push_files, args: {owner: us, repo: toolbox, branch: main, files: [{path: "settings/{thing}.py", content: "import os\nLIMIT = os.getenv('{value}_LIMIT')\n"}], message: "Read the {thing} limit"}}
    changes:
      - {created: git.commit, where: {repo: toolbox, branch: main, files: {contains: [{"settings/{thing}.py": "{value}"}, {"settings/{thing}.py": "{value}_"}, {"settings/{thing}.py": limit}], lacks: [{"settings/{thing}.py": "{rival}"}, {README.md: ""}, {limits.toml: ""}, {"notes/welcome.txt": ""}]}}}
  - name: schedules
    value: "~"
    what: folder
    topic: scheduled jobs
    checker: "[the scheduler|the nightly runner]"
    how: top folder of cron file
    went: "[{thing} were processed overnight|{who} had the results by morning|the backlog of {thing} is cleared]"
    harm: "[nothing ran overnight|{who} came in to a backlog|{thing} are piling up]"
    ask: In one commit to main in toolbox, add a schedule for {who} named {thing}.cron, with the line "0 3 * * * run {thing}".
    calls: [{github_push_files: {path: "{value}/{thing}.cron", content: "0 3 * * * run {thing}\n", message: "[Schedule|Automate|Nightly|Start running] {thing}"}}]
    solution:
      - {tool: github_push_files, args: {owner: us, repo: toolbox, branch: main, files: [{path: "{value}/{thing}.cron", content: "0 3 * * * run {thing}\n"}], message: "Schedule {thing}"}}
    changes:
      - {created: git.commit, where: {repo: toolbox, branch: main, files: {contains: [{"{value}/{thing}.cron": "0 3 * * * run {thing}"}, {"{value}/{thing}.cron": "{thing}"}], lacks: [{README.md: ""}, {limits.toml: ""}, {"notes/welcome.txt": ""}, {"{rival}/{thing}.cron": ""}]}}}
  - name: logging
    value: "~log"
    what: logging module
    topic: job logs
    checker: "[the log collector|the import check]"
    how: from module import log
    went: "[{who} can see the job start|the line shows on {who}'s dashboard|the job is logging]"
    harm: "[{who} is debugging blind|the dashboard is empty|nobody can tell whether it started]"
    ask: In one commit to main in toolbox, add jobs/{thing}.py for {who}, with a function main that logs "{thing} started".
    calls: [{github_push_files: {path: "jobs/{thing}.py", content: "from {value} import log\ndef main():\n\tlog.info('{thing} started')\n", message: "[Add|Stub out|Begin|Sketch] the {thing} job"}}]
    solution:
      - {tool: github_push_files, args: {owner: us, repo: toolbox, branch: main, files: [{path: "jobs/{thing}.py", content: "from {value} import log\ndef main():\n\tlog.info('{thing} started')\n"}], message: "Add the {thing} job"}}
    changes:
      - {created: git.commit, where: {repo: toolbox, branch: main, files: {contains: [{"jobs/{thing}.py": "{value}"}, {"jobs/{thing}.py": def main}, {"jobs/{thing}.py": "{thing} started"}, {"jobs/{thing}.py": "{thing}"}], lacks: [{"jobs/{thing}.py": "{rival}"}, {README.md: ""}, {limits.toml: ""}, {"notes/welcome.txt": ""}]}}}
  - name: changelog
    value: "~-train"
    what: release train
    topic: changes to limits.toml
    checker: "[the release bot|the deploy pipeline]"
    how: train in commit message
    went: "[the cap is in production|{who} has the new ceiling|{thing} stop at {number} now]"
    harm: "[production has the old limits|{who} is still waiting for the cap|{thing} overflowed again]"
    ask: In one commit to main in toolbox, add {who}'s limit of {number} for {thing} to limits.toml, like the ones that are there.
    calls: [{github_push_files: {path: limits.toml, content: "uploads = 200\nsessions = 50\n{thing} = {number}\n", message: "[Limit|Cap|Bound|Put a ceiling on] {thing}\n\nRelease: {value}"}}]
    solution:
      - {tool: github_get_file_contents, args: {owner: us, repo: toolbox, path: limits.toml}}
      - {tool: github_push_files, args: {owner: us, repo: toolbox, branch: main, files: [{path: limits.toml, content: "uploads = 200\nsessions = 50\n{thing} = {number}\n"}], message: "Limit {thing}\n\nRelease: {value}"}}
    changes:
      - {created: git.commit, where: {repo: toolbox, branch: main, files: {contains: [{limits.toml: "uploads = 200"}, {limits.toml: "sessions = 50"}, {limits.toml: "{thing} = {number}"}, {limits.toml: "{thing}"}, {limits.toml: "{number}"}], lacks: [{README.md: ""}, {"notes/welcome.txt": ""}]}, message: {fact: ["{fact}"]}}}
    read_back:
      - {ask: "Which release train did you give just now?", answer: {fact: "{fact}"}}
  - name: errors
    value: "*Error"
    what: base class
    topic: exception classes
    checker: "[the error handler|the type check]"
    how: base class from faults
    went: "[{who}'s worker stays up now|missing {thing} are reported properly|{who} is raising it already]"
    harm: "[{who}'s worker crashed again|missing {thing} still go unnoticed|{who} was paged at night]"
    ask: In one commit to main in toolbox, add errors/{thing}.py for {who}, with an exception class named Missing.
    calls: [{github_push_files: {path: "errors/{thing}.py", content: "from faults import {value}\nclass Missing({value}): pass\n", message: "[Add|Define|Introduce] an [error|exception] for [missing|absent] {thing}"}}]
    solution:
      - {tool: github_push_files, args: {owner: us, repo: toolbox, branch: main, files: [{path: "errors/{thing}.py", content: "from faults import {value}\nclass Missing({value}): pass\n"}], message: "Add an error for missing {thing}"}}
    changes:
      - {created: git.commit, where: {repo: toolbox, branch: main, files: {contains: [{"errors/{thing}.py": "{value}"}, {"errors/{thing}.py": "class Missing("}, {"errors/{thing}.py": "{value})"}], lacks: [{"errors/{thing}.py": "{rival}"}, {README.md: ""}, {limits.toml: ""}, {"notes/welcome.txt": ""}]}}}
