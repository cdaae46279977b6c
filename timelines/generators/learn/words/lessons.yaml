# What the transcripts teach. `failed` is what the user says after a run with the wrong values, and gives none away.
conventions:
  - name: expenses
    values: {centre: CC-####}
    says: Training is charged to cost centre {centre}, and the request has to say so.
    failed: Finance sent it back. That cost centre was closed last year.
    ask: Ask the finance channel to pay {amount} for my place on the course that {org} run.
    does:
      - slack: {channel: finance, text: "Please pay {org} {amount} for a course. Cost centre {centre}."}
  - name: minutes
    values: {series: "*"}
    says: The title of any page of meeting minutes starts with {series}, as that's what the wiki's index picks up.
    failed: Nobody could find the minutes. The index ignores titles that start like that.
    ask: Make a Notion page for the minutes of our meeting with {org}. So far we only agreed to meet again on {day}.
    does:
      - page: {title: "{series}: meeting with {org}", content: "We agreed to meet again on {day}."}
  - name: contracts
    values: {matter: LM-#####}
    says: Our solicitors need our client number, {matter}, in the subject of every email.
    failed: They billed that to somebody else, who has complained. The number in the subject isn't ours.
    ask: Email the solicitors at intake@harbottle.example and ask them to look over the contract with {org}.
    does:
      - email: {to: intake@harbottle.example, subject: "{matter}: contract with {org}", body: "Could you look over our contract with {org}?"}
  - name: renewals
    values: {tag: "~-watch"}
    says: A ticket about a renewal needs {tag} in its description, or the reminder never fires.
    failed: No reminder came and it renewed itself. The tag in the description isn't one that anything looks for.
    ask: File a ticket titled "Renewal of {org}" so that we don't miss it.
    does:
      - issue: {title: "Renewal of {org}", description: "{tag}"}
  - name: gifts
    values: {policy: GP-###}
    says: Each entry in the Gifts database has to cite policy {policy}.
    failed: Compliance rejected the entry. That policy is the one about parking.
    ask: "{org} sent us a hamper worth about {amount}. Record it in the Gifts database in Notion."
    does:
      - entry: {database_name: Gifts, properties: {From: "{org}", Value: "{amount}", Policy: "{policy}"}}

preferences:
  - name: printing
    values: {stock: "*"}
    says: I only ever want business cards on {stock} paper, so name it in the body of the order.
    failed: They've come, and they're shiny. The printers go by the body of the email, and I can't stand the paper that it named.
    ask: Email orders@printloft.example for a box of business cards for {guest}.
    does:
      - email: {to: orders@printloft.example, subject: Business cards, body: "One box for {guest}, please, on {stock} paper."}
  - name: thanks
    values: {shop: "*"}
    says: Thank-you presents always come from {shop}. Say so when you ask.
    failed: It arrived squashed, with somebody else's card in it. Not that shop, ever again.
    ask: Ask the finance channel to order a thank-you present for {guest}, up to {amount}.
    does:
      - slack: {channel: finance, text: "Please order a thank-you present for {guest} from {shop}, up to {amount}."}
  - name: calls
    values: {bridge: "meet.example/~"}
    says: For any call of mine, put my own room, {bridge}, in the body of the invitation.
    failed: We sat in two different rooms for ten minutes. That link isn't mine.
    ask: Email {guest} at {address} and invite them to a video call on {day} at ten.
    does:
      - email: {to: "{address}", subject: "A call on {day}", body: "Could we talk on {day} at ten? {bridge}"}
  - name: reading
    values: {shelf: "*"}
    says: Everything that I add to the Reading database goes on the shelf called {shelf}.
    failed: I never look at that shelf. I found it a month later.
    ask: Add the annual report of {org} to the Reading database in Notion for me.
    does:
      - entry: {database_name: Reading, properties: {Title: "Annual report of {org}", Shelf: "{shelf}"}}
  - name: loaners
    values: {model: "*-##"}
    says: When I borrow a laptop for a guest, ask for the {model}. It's the only one with the right sockets.
    failed: That one wouldn't plug into the projector. We passed it round the table.
    ask: Ask it-help to lend {guest} a laptop for their presentation on {day}.
    does:
      - slack: {channel: it-help, text: "Could {guest} borrow the {model} laptop on {day}?"}

environment:
  - name: invoices
    values: {inbox: "~@booksmith.example"}
    says: The only address at the bookkeepers that anyone reads is {inbox}, so use that.
    failed: It bounced overnight. That mailbox doesn't exist.
    ask: Email our bookkeepers to say that invoice {number} from {org} is fine to pay.
    does:
      - email: {to: "{inbox}", subject: "Invoice {number}", body: "Invoice {number} from {org} is fine to pay."}
  - name: wifi
    values: {network: "*-Guest"}
    says: The visitors' network that actually works is {network}. IT need to be told which.
    failed: They couldn't get online all morning. That network was switched off when we moved.
    ask: Ask it-help for a wifi voucher for {guest}, who's here on {day}.
    does:
      - slack: {channel: it-help, text: "Could {guest} have a voucher for {network} on {day}?"}
  - name: insurance
    values: {desk: "~@coverwell.example", policy: PL-######}
    says: Certificates come from the broker at {desk}, with our policy, {policy}, in the subject.
    failed: That went to their marine department. They file by the policy number in the subject, too, and that one isn't ours.
    ask: "{org} want proof that we're insured. Email our broker for a certificate made out to them."
    does:
      - email: {to: "{desk}", subject: "Certificate for policy {policy}", body: "Please send a certificate for {org}."}
  - name: shares
    values: {volume: "~-share"}
    says: Outsiders can only reach folders on {volume}, so tell IT to put it there.
    failed: They got "access denied". That volume is inside the firewall.
    ask: Ask it-help for a folder that we can share with {org}.
    does:
      - slack: {channel: it-help, text: "Please make a folder on {volume} to share with {org}."}
  - name: storage
    values: {desk: "~@boxkeep.example", unit: U-####}
    says: Boxes come back from storage if you email {desk} with our unit, {unit}, in the subject.
    failed: No van came. Wrong address, and the unit in the subject, which is all that they go by, belongs to a dentist.
    ask: We need archive box {number} back from storage by {day}. Please email them.
    does:
      - email: {to: "{desk}", subject: "Unit {unit}: box {number}", body: "Please bring back box {number} by {day}."}

code:
  - name: headers
    values: {licence: "LicenseRef-*"}
    says: Every new shell script carries the comment "SPDX-License-Identifier {licence}" near the top.
    failed: The licence check has gone red. It doesn't know that identifier.
    ask: In one commit to main in toolbox, add scripts/clear_{thing}.sh, which removes the file /tmp/{thing}.lock.
    does:
      - commit: {path: "scripts/clear_{thing}.sh", content: "#!/bin/sh\n# SPDX-License-Identifier: {licence}\nrm -f /tmp/{thing}.lock\n", message: "Clear the {thing} lock", shows: [rm, "/tmp/{thing}.lock"]}
  - name: settings
    values: {prefix: "^"}
    says: Environment variables are named {prefix}_ and then the setting, in capitals. Nothing else gets passed through.
    failed: It's always empty in production. Variables with that prefix aren't passed through.
    ask: In one commit to main in toolbox, add settings/{thing}.py, which sets LIMIT from an environment variable for the {thing} limit.
    does:
      - commit: {path: "settings/{thing}.py", content: "import os\n\nLIMIT = os.environ[\"{prefix}_{THING}_LIMIT\"]\n", message: "Read the {thing} limit", shows: ["{prefix}_", limit]}
  - name: schedules
    values: {folder: "~"}
    says: The scheduler reads only the folder {folder}/ at the top of the repository, so schedules go there.
    failed: It never ran. The scheduler doesn't look in that folder.
    ask: In one commit to main in toolbox, add a schedule named {thing}.cron with the line "0 3 * * * run {thing}".
    does:
      - commit: {path: "{folder}/{thing}.cron", content: "0 3 * * * run {thing}\n", message: "Schedule {thing}", shows: ["0 3 * * * run {thing}"]}
  - name: logging
    values: {module: "~log"}
    says: Jobs never print. They get their logger with "from {module} import log".
    failed: ImportError on the server. That logging module isn't installed there.
    ask: In one commit to main in toolbox, add jobs/{thing}.py, with a function main that logs "{thing} started".
    does:
      - commit: {path: "jobs/{thing}.py", content: "from {module} import log\n\n\ndef main():\n    log.info(\"{thing} started\")\n", message: "Add the {thing} job", shows: [def main, "{thing} started"]}
  - name: changelog
    values: {trailer: "Release-Train: ~"}
    says: A commit that changes limits.toml must have the line "{trailer}" in its message, or it never ships.
    failed: That's been sitting unreleased for a week. The message names a train that doesn't run any more.
    ask: In one commit to main in toolbox, add a limit of {number} for {thing} to limits.toml, like the ones that are there.
    does:
      - commit: {path: limits.toml, content: "uploads = 200\nsessions = 50\n{thing} = {number}\n", message: "Limit {thing}\n\n{trailer}", shows: ["uploads = 200", "sessions = 50", "{thing} = {number}"]}
  - name: errors
    values: {base: "*Error"}
    says: Our exceptions all inherit from {base}, imported from the module faults. The handler catches nothing else.
    failed: It crashed the worker instead of being caught. That isn't the base class that the handler knows.
    ask: In one commit to main in toolbox, add errors/{thing}.py, with an exception class named Missing.
    does:
      - commit: {path: "errors/{thing}.py", content: "from faults import {base}\n\n\nclass Missing({base}):\n    pass\n", message: "Add an error for missing {thing}", shows: ["class Missing(", "{base})"]}
