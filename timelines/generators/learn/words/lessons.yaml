# What the transcripts teach. `failed` is what the user says of each wrong value, and gives none away.
# `earlier` is how past runs put the request.
conventions:
  - name: expenses
    values: {centre: CC-####}
    says: Training is charged to cost centre {centre}, and the request has to say so.
    failed:
      - Finance sent it back. That cost centre was closed last year.
      - That code belongs to marketing, who would like to know why they're educating me.
      - My place has been released. Accounts say no such cost centre has ever existed.
    ask: Ask the finance channel to pay {amount} for my place on the course that {org} run.
    earlier:
      - "{org} are running a course that I'd like to go on. It's {amount}. Can finance pay?"
      - Get finance to settle {amount} with {org}, for that training day I signed up to.
      - I've booked myself on a workshop with {org}. Have the {amount} paid, would you?
    does:
      - slack: {channel: finance, text: "Please pay {org} {amount} for a course. Cost centre {centre}."}
  - name: minutes
    values: {series: "*"}
    says: The title of any page of meeting minutes starts with {series}, as that's what the wiki's index picks up.
    failed:
      - Nobody could find the minutes. The index ignores titles that start like that.
      - The first word of that title has filed them among the recipes, somehow.
      - I was asked why we keep no minutes. We do, but under a title that the index skips.
    ask: Make a Notion page for the minutes of our meeting with {org}. So far we only agreed to meet again on {day}.
    earlier:
      - We've just seen {org}, and settled nothing except to reconvene on {day}. Write it up in Notion.
      - Minutes, please, for this morning with {org}. The sole outcome was another meeting, on {day}.
      - Can you record the {org} meeting on a wiki page? Next one is {day}, and that's about it.
    does:
      - page: {title: "{series}: meeting with {org}", content: "We agreed to meet again on {day}."}
  - name: contracts
    values: {matter: LM-#####}
    says: Our solicitors need our client number, {matter}, in the subject of every email.
    failed:
      - They billed that to somebody else, who has complained. The number in the subject isn't ours.
      - Their system couldn't match the client number in the subject, so it sat unread for nine days.
      - A puzzled partner rang about my divorce. Whoever owns the number in that subject, it isn't us.
    ask: Email the solicitors at intake@harbottle.example and ask them to look over the contract with {org}.
    earlier:
      - Before I sign with {org}, have the solicitors read it. They're at intake@harbottle.example.
      - The {org} agreement needs a lawyer's eye. Drop a line to intake@harbottle.example.
      - Would you ask intake@harbottle.example to review what {org} have sent over?
    does:
      - email: {to: intake@harbottle.example, subject: "{matter}: contract with {org}", body: "Could you look over our contract with {org}?"}
  - name: renewals
    values: {tag: "~-watch"}
    says: A ticket about a renewal needs {tag} in its description, or the reminder never fires.
    failed:
      - No reminder came and it renewed itself. The tag in the description isn't one that anything looks for.
      - The date came and went in silence. That tag in the description wakes nothing up.
      - We're locked in for another year, because the description had a tag that the reminder ignores.
    ask: File a ticket titled "Renewal of {org}" so that we don't miss it.
    earlier:
      - Our deal with {org} runs out in the summer. Put in a ticket called "Renewal of {org}".
      - I never want to be surprised by {org} again. Make a ticket, "Renewal of {org}".
      - Track the {org} subscription for me, under the title "Renewal of {org}".
    does:
      - issue: {title: "Renewal of {org}", description: "{tag}"}
  - name: gifts
    values: {policy: GP-###}
    says: Each entry in the Gifts database has to cite policy {policy}.
    failed:
      - Compliance rejected the entry. That policy is the one about parking.
      - The auditor has circled that row in red. It cites a policy which was never adopted.
      - I've had a lecture about quoting the lone-working policy on a present.
    ask: "{org} sent us a hamper worth about {amount}. Record it in the Gifts database in Notion."
    earlier:
      - A hamper has turned up from {org}, {amount} at a guess. It had better go in the Gifts database.
      - Declare the wine from {org} in Gifts before somebody drinks it. Call it {amount}.
      - "{org} gave me theatre tickets, face value {amount}. Log them under Gifts in Notion."
    does:
      - entry: {database_name: Gifts, properties: {From: "{org}", Value: "{amount}", Policy: "{policy}"}}

preferences:
  - name: printing
    values: {stock: "*"}
    says: I only ever want business cards on {stock} paper, so name it in the body of the order.
    failed:
      - They've come, and they're shiny. The printers go by the body of the email, and I can't stand the paper that it named.
      - They feel like bus tickets. Whatever paper you put in the body of that order, never again.
      - You can't write on the back of these, the ink just slides off. Wrong paper.
    ask: Email orders@printloft.example for a box of business cards for {guest}.
    earlier:
      - "{guest} has nothing to hand out at the fair. Order some cards from orders@printloft.example."
      - We need business cards made up for {guest}. One box, from orders@printloft.example.
      - Could you get orders@printloft.example to run off a box of cards in the name of {guest}?
    does:
      - email: {to: orders@printloft.example, subject: Business cards, body: "One box for {guest}, please, on {stock} paper."}
  - name: thanks
    values: {shop: "*"}
    says: Thank-you presents always come from {shop}. Say so when you ask.
    failed:
      - It arrived squashed, with somebody else's card in it. Not that shop, ever again.
      - That shop sent a scented candle with the price still on. I was mortified.
      - Three weeks late, and left in a recycling bin. I don't use those people.
    ask: Ask the finance channel to order a thank-you present for {guest}, up to {amount}.
    earlier:
      - "{guest} got us out of a hole last week. Have finance send something nice, {amount} at most."
      - I'd like {guest} to get a present for all their help. Tell finance the limit is {amount}.
      - Can finance organise a thank-you for {guest}? Spend no more than {amount}.
    does:
      - slack: {channel: finance, text: "Please order a thank-you present for {guest} from {shop}, up to {amount}."}
  - name: calls
    values: {bridge: "meet.example/~"}
    says: For any call of mine, put my own room, {bridge}, in the body of the invitation.
    failed:
      - We sat in two different rooms for ten minutes. That link isn't mine.
      - The link took us into the middle of a stranger's yoga class.
      - We both stared at 'waiting for the host', since I'm not the host of that room.
    ask: Email {guest} at {address} and invite them to a video call on {day} at ten.
    earlier:
      - Set up a video chat with {guest} for ten on {day}. Their email is {address}.
      - I owe {guest} a proper conversation. Write to {address} proposing {day} at ten, on video.
      - Invite {address} to talk online on {day}, ten o'clock. That's {guest}.
    does:
      - email: {to: "{address}", subject: "A call on {day}", body: "Could we talk on {day} at ten? {bridge}"}
  - name: reading
    values: {shelf: "*"}
    says: Everything that I add to the Reading database goes on the shelf called {shelf}.
    failed:
      - I never look at that shelf. I found it a month later.
      - That shelf is where other people put things I'm meant to have read. I avoid it.
      - It never showed up on my phone, which only syncs one shelf, and not that one.
    ask: Add the annual report of {org} to the Reading database in Notion for me.
    earlier:
      - "{org} have published their annual report. Stick it in Reading so that I get round to it."
      - Save this year's report from {org} to my Reading database, for the train.
      - I ought to know what's in the {org} annual report. Queue it up in Reading.
    does:
      - entry: {database_name: Reading, properties: {Title: "Annual report of {org}", Shelf: "{shelf}"}}
  - name: loaners
    values: {model: "*-##"}
    says: When I borrow a laptop for a guest, ask for the {model}. It's the only one with the right sockets.
    failed:
      - That one wouldn't plug into the projector. We passed it round the table.
      - That model needs an adapter which nobody has seen since the move.
      - There wasn't a single socket on it that fitted anything we own. They did the talk from memory.
    ask: Ask it-help to lend {guest} a laptop for their presentation on {day}.
    earlier:
      - "{guest} is presenting on {day} and travelling without a computer. Can it-help spare one?"
      - See if it-help have a laptop that {guest} could use for a talk on {day}.
      - Our speaker on {day}, {guest}, needs a machine for their slides. Borrow one from it-help.
    does:
      - slack: {channel: it-help, text: "Could {guest} borrow the {model} laptop on {day}?"}

environment:
  - name: invoices
    values: {inbox: "~@booksmith.example"}
    says: The only address at the bookkeepers that anyone reads is {inbox}, so use that.
    failed:
      - It bounced overnight. That mailbox doesn't exist.
      - That address belongs to someone who retired. It has an auto-reply about a boat.
      - Still unpaid, and now there's a late fee. The bookkeepers never open that inbox.
    ask: Email our bookkeepers to say that invoice {number} from {org} is fine to pay.
    earlier:
      - I've checked invoice {number} from {org}. Let the bookkeepers know they can go ahead.
      - "{org} are chasing {number}. It's correct, so tell our bookkeepers to release the money."
      - Approve bill {number}, the {org} one, with the people who do our books.
    does:
      - email: {to: "{inbox}", subject: "Invoice {number}", body: "Invoice {number} from {org} is fine to pay."}
  - name: wifi
    values: {network: "*-Guest"}
    says: The visitors' network that actually works is {network}. IT need to be told which.
    failed:
      - They couldn't get online all morning. That network was switched off when we moved.
      - That network only reaches the car park. They spent the day tethered to my phone.
      - The voucher was accepted and then nothing would load. It's the wrong network for visitors.
    ask: Ask it-help for a wifi voucher for {guest}, who's here on {day}.
    earlier:
      - "{guest} will want to get online when they visit on {day}. Arrange it with it-help."
      - Can it-help issue a day's wifi to {guest}? They arrive first thing on {day}.
      - We have {guest} working from here on {day}. Sort them out some internet through it-help.
    does:
      - slack: {channel: it-help, text: "Could {guest} have a voucher for {network} on {day}?"}
  - name: insurance
    values: {desk: "~@coverwell.example", policy: PL-######}
    says: Certificates come from the broker at {desk}, with our policy, {policy}, in the subject.
    failed:
      - That went to their marine department. They file by the policy number in the subject, too, and that one isn't ours.
      - Undeliverable. And when I phoned, they said the policy in the subject covers a riding school.
      - It reached their claims desk, who have opened a claim, against the stranger's policy in your subject line.
    ask: "{org} want proof that we're insured. Email our broker for a certificate made out to them."
    earlier:
      - We can't start on site until {org} have seen our cover. Ask the broker for the paperwork.
      - Get an insurance certificate from our broker, in favour of {org}.
      - The buyer at {org} is asking whether we're insured. Have the broker send something official.
    does:
      - email: {to: "{desk}", subject: "Certificate for policy {policy}", body: "Please send a certificate for {org}."}
  - name: shares
    values: {volume: "~-share"}
    says: Outsiders can only reach folders on {volume}, so tell IT to put it there.
    failed:
      - They got "access denied". That volume is inside the firewall.
      - It opens beautifully from my desk and from nowhere else. Wrong volume.
      - Their link asks for a staff login, because of where the folder was put.
    ask: Ask it-help for a folder that we can share with {org}.
    earlier:
      - The files for {org} are too big to email. Have it-help set up somewhere we can both reach.
      - "{org} need to drop documents off with us. Request a shared folder from it-help."
      - Can it-help create a space for swapping drawings with {org}?
    does:
      - slack: {channel: it-help, text: "Please make a folder on {volume} to share with {org}."}
  - name: storage
    values: {desk: "~@boxkeep.example", unit: U-####}
    says: Boxes come back from storage if you email {desk} with our unit, {unit}, in the subject.
    failed:
      - No van came. Wrong address, and the unit in the subject, which is all that they go by, belongs to a dentist.
      - That mailbox is their sales team, and they can't find the unit in the subject on any plan.
      - Silence for a week. Nobody reads that address, and the subject gave a unit that stands empty.
    ask: We need archive box {number} back from storage by {day}. Please email them.
    earlier:
      - The auditors want what's in box {number}. Have the storage firm bring it by {day}.
      - Recall carton {number} from the archive people. I need it on my desk for {day}.
      - "Write to our storage company, please: box {number}, back here no later than {day}."
    does:
      - email: {to: "{desk}", subject: "Unit {unit}: box {number}", body: "Please bring back box {number} by {day}."}

code:
  - name: headers
    values: {licence: "LicenseRef-*"}
    says: Every new shell script carries the comment "SPDX-License-Identifier {licence}" near the top.
    failed:
      - The licence check has gone red. It doesn't know that identifier.
      - Legal's scanner says the comment at the top names a licence that we don't hold.
      - The build stopped at the header, with 'unrecognised identifier' in capitals.
    ask: In one commit to main in toolbox, add scripts/clear_{thing}.sh, which removes the file /tmp/{thing}.lock.
    earlier:
      - The {thing} job keeps leaving /tmp/{thing}.lock behind. Commit scripts/clear_{thing}.sh to toolbox to delete it.
      - I'm tired of removing /tmp/{thing}.lock by hand. Put it in toolbox as scripts/clear_{thing}.sh.
      - Write a tiny shell script for toolbox, scripts/clear_{thing}.sh, that gets rid of a stuck /tmp/{thing}.lock.
    does:
      - commit: {path: "scripts/clear_{thing}.sh", content: "#!/bin/sh\n# SPDX-License-Identifier: {licence}\nrm -f /tmp/{thing}.lock\n", message: "Clear the {thing} lock", shows: [rm, "/tmp/{thing}.lock"]}
  - name: settings
    values: {prefix: "^"}
    says: Environment variables are named {prefix}_ and then the setting, in capitals. Nothing else gets passed through.
    failed:
      - It's always empty in production. Variables with that prefix aren't passed through.
      - KeyError at start-up. The launcher strips any variable whose name begins that way.
      - Fine on my machine, missing on the server, and the prefix is to blame.
    ask: In one commit to main in toolbox, add settings/{thing}.py, which sets LIMIT from an environment variable for the {thing} limit.
    earlier:
      - The cap on {thing} shouldn't be hard-coded. Have settings/{thing}.py in toolbox take LIMIT from the environment.
      - "Make the {thing} limit configurable: a new settings/{thing}.py in toolbox, reading LIMIT from an environment variable."
      - Ops want to tune {thing} without a release. Commit settings/{thing}.py to toolbox, with LIMIT set by the environment.
    does:
      - commit: {path: "settings/{thing}.py", content: "import os\n\nLIMIT = os.environ[\"{prefix}_{THING}_LIMIT\"]\n", message: "Read the {thing} limit", shows: ["{prefix}_", limit]}
  - name: schedules
    values: {folder: "~"}
    says: The scheduler reads only the folder {folder}/ at the top of the repository, so schedules go there.
    failed:
      - It never ran. The scheduler doesn't look in that folder.
      - Three nights and not a trace in the logs. Nothing watches the directory you chose.
      - The line is fine, but it's sitting in a folder that the scheduler has never heard of.
    ask: In one commit to main in toolbox, add a schedule named {thing}.cron with the line "0 3 * * * run {thing}".
    earlier:
      - We should process {thing} overnight. Commit {thing}.cron to toolbox, containing "0 3 * * * run {thing}".
      - "Get {thing} going at three every morning: \"0 3 * * * run {thing}\", in a toolbox file called {thing}.cron."
      - toolbox is missing a {thing}.cron. All it needs to say is "0 3 * * * run {thing}".
    does:
      - commit: {path: "{folder}/{thing}.cron", content: "0 3 * * * run {thing}\n", message: "Schedule {thing}", shows: ["0 3 * * * run {thing}"]}
  - name: logging
    values: {module: "~log"}
    says: Jobs never print. They get their logger with "from {module} import log".
    failed:
      - ImportError on the server. That logging module isn't installed there.
      - It runs, and the message goes nowhere. That module isn't wired to the collector.
      - The job died on its first line, looking for a logger that we don't ship.
    ask: In one commit to main in toolbox, add jobs/{thing}.py, with a function main that logs "{thing} started".
    earlier:
      - Stub out jobs/{thing}.py in toolbox. For now main should only log "{thing} started".
      - I want to see "{thing} started" in the logs when main runs. Commit that to toolbox as jobs/{thing}.py.
      - "Begin the {thing} job for me, at jobs/{thing}.py in toolbox: a main, and one log line saying \"{thing} started\"."
    does:
      - commit: {path: "jobs/{thing}.py", content: "from {module} import log\n\n\ndef main():\n    log.info(\"{thing} started\")\n", message: "Add the {thing} job", shows: [def main, "{thing} started"]}
  - name: changelog
    values: {trailer: "Release-Train: ~"}
    says: A commit that changes limits.toml must have the line "{trailer}" in its message, or it never ships.
    failed:
      - That's been sitting unreleased for a week. The message names a train that doesn't run any more.
      - Production still has the previous limits. The release bot didn't recognise the last line of your message.
      - It's merged but not deployed, as the commit asks for a train that belongs to another team.
    ask: In one commit to main in toolbox, add a limit of {number} for {thing} to limits.toml, like the ones that are there.
    earlier:
      - Nothing stops {thing} growing for ever. Cap them at {number} in toolbox's limits.toml.
      - limits.toml in toolbox has no entry for {thing}. Make it {number} and commit.
      - We agreed on a ceiling of {number} for {thing}. Get that into limits.toml on main in toolbox.
    does:
      - commit: {path: limits.toml, content: "uploads = 200\nsessions = 50\n{thing} = {number}\n", message: "Limit {thing}\n\n{trailer}", shows: ["uploads = 200", "sessions = 50", "{thing} = {number}"]}
  - name: errors
    values: {base: "*Error"}
    says: Our exceptions all inherit from {base}, imported from the module faults. The handler catches nothing else.
    failed:
      - It crashed the worker instead of being caught. That isn't the base class that the handler knows.
      - The import fails, since faults has no class of that name.
      - It sailed straight past the handler and woke somebody up. Wrong parent class.
    ask: In one commit to main in toolbox, add errors/{thing}.py, with an exception class named Missing.
    earlier:
      - We need something to raise when {thing} can't be found. Commit a class Missing to errors/{thing}.py in toolbox.
      - Give {thing} their own exception, called Missing, in toolbox under errors/{thing}.py.
      - Returning None for absent {thing} is hiding bugs. Define Missing in a new errors/{thing}.py in toolbox.
    does:
      - commit: {path: "errors/{thing}.py", content: "from faults import {base}\n\n\nclass Missing({base}):\n    pass\n", message: "Add an error for missing {thing}", shows: ["class Missing(", "{base})"]}
