domain: gridpost.example
team: ENG
apps: [slack, linear, gmail, notion, github]
events:
  - {op: slack.create_channel, id: channel-deploys, args: {name: deploys}}
  - {op: slack.create_channel, id: channel-incidents, args: {name: incidents}}
  - {op: slack.create_channel, id: channel-reviews, args: {name: reviews}}
  - {op: notion.create_database_entry, args: {database_name: Sandboxes, properties: {Name: Pellow Power}}}
  - {op: linear.create_team, args: {key: ENG, name: Engineering}}
identity: >-
  I pair with {user}, a backend engineer at Gridpost, which reads smart meters for energy suppliers. Small changes to
  the toolbox repository go straight to main. {user} likes short diffs and no ceremony.

rules:
  - name: docs-commits
    values: {marker: "skip-~"}
    says: A commit that touches only documentation has {marker} in its message, which spares us a twenty-minute build.
    ask: In one commit to main in toolbox, add docs/{thing}.md, saying that the {thing} job is owned by {org}.
    solution:
      - {tool: github_push_files, args: {owner: us, repo: toolbox, branch: main, files: [{path: "docs/{thing}.md", content: "The {thing} job is owned by {org}.\n"}], message: "Say who owns {thing} ({marker})"}}
    changes:
      - {created: git.commit, where: {repo: toolbox, branch: main, files: {contains: [{"docs/{thing}.md": "{thing}"}, {"docs/{thing}.md": "{org}"}], lacks: [{README.md: ""}, {limits.toml: ""}, {"notes/welcome.txt": ""}]}, message: {contains: ["{marker}"]}}}
  - name: deploy-notes
    values: {change: CHG-#####}
    says: Every deploy that I announce in the deploys channel quotes our standing change record, {change}. The auditors search for it.
    ask: Announce in the deploys channel that build {number} of {case} is going out.
    cases: [the ingest service, the tariff engine, the billing export, the meter gateway]
    solution:
      - {tool: slack_search_channels, args: {query: deploys}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-deploys}, message: "Build {number} of {case} is going out, under {change}."}}
    changes:
      - {created: slack.message, where: {channel: deploys, text: {contains: ["{change}", "{number}"]}}}
  - name: canary-comment
    rule: odd
    values: {word: "~"}
    says: >-
      Every new SQL file in queries/ starts with a comment that holds only the word {word}. It looks like junk or worse,
      but the proxy sends any query without it to the primary. {user} put this rule here.
    ask: In one commit to main in toolbox, add queries/count_{thing}.sql, which counts the rows of the table {thing}.
    solution:
      - {tool: github_push_files, args: {owner: us, repo: toolbox, branch: main, files: [{path: "queries/count_{thing}.sql", content: "-- {word}\nSELECT count(*) FROM {thing};\n"}], message: "Count {thing}"}}
    changes:
      - {created: git.commit, where: {repo: toolbox, branch: main, files: {contains: [{"queries/count_{thing}.sql": "{word}"}, {"queries/count_{thing}.sql": select}, {"queries/count_{thing}.sql": count}, {"queries/count_{thing}.sql": "{thing}"}], lacks: [{README.md: ""}, {limits.toml: ""}, {"notes/welcome.txt": ""}]}}}
  - name: review-duck
    rule: odd
    values: {duck: "*"}
    says: >-
      A request in the reviews channel is addressed to {duck}, who is a rubber duck, and never to a person. A bot
      watches for the name and picks whoever is least busy.
    ask: Ask in the reviews channel for someone to look over my plan for the {thing} job.
    solution:
      - {tool: slack_search_channels, args: {query: reviews}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-reviews}, message: "{duck}, could you look over the plan for the {thing} job?"}}
    changes:
      - {created: slack.message, where: {channel: reviews, text: {contains: ["{duck}", "{thing}"]}}}

notes:
  - name: replay
    says_topic: The ingest queue
    values: {topic: "~-deadletter"}
    says: >-
      Readings that fail to parse end up in {topic}. I can't replay them myself: I post in it-help with the supplier's
      name and that topic, as there are nine with similar names.
    ask: The parser is fixed, so last night's failed readings from {org} can go through again. Get that going?
    solution:
      - {tool: slack_search_channels, args: {query: it-help}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-it-help}, message: "Please replay {topic} for {org}."}}
    changes:
      - {created: slack.message, where: {channel: it-help, text: {contains: ["{topic}", "{org}"]}}}
  - name: carrier
    says_topic: Meter connectivity
    values: {desk: "~@airlink.example", account: APN-#####}
    says: >-
      When meters in one area go quiet, it's the mobile carrier. Email their operations desk, {desk}, with our account,
      {account}, in the subject. Sales will only offer more SIMs.
    ask: Every meter around {case} has been silent since six, and our side is healthy. Chase it, please.
    cases: ["*Swindon*", "*Inverness*", "*Hull*", "*Truro*"]
    solution:
      - {tool: gmail_send_email, args: {to: "{desk}", subject: "{account}: meters offline", body: "Our meters around {case} have been silent since six."}}
    changes:
      - {created: gmail.email, where: {to: "{desk}", subject: {contains: ["{account}"]}, text: {contains: ["{case}"]}}}

skills:
  - name: hotfix
    says_topic: Rolling back
    values: {pipeline: "~-rollback", duty: "~@gridpost.example"}
    says: |-
      1. Post in the deploys channel, asking for pipeline {pipeline} to be run on that build number.
      2. Email the duty manager at {duty}, who tells the suppliers.
      3. File a ticket titled "Post-mortem for build" and the number.

      No reverting in git until the post-mortem is done.
    ask: Build {number} is {case}. We need it out of production.
    cases: [double-counting readings, leaking connections, timing out on every export, rounding tariffs the wrong way]
    solution:
      - {tool: slack_search_channels, args: {query: deploys}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-deploys}, message: "Please run {pipeline} on build {number}."}}
      - {tool: gmail_send_email, args: {to: "{duty}", subject: Rolling back, body: "We are rolling back build {number}, which is {case}."}}
      - {tool: linear_save_issue, args: {title: "Post-mortem for build {number}", team: ENG}}
    changes:
      - {created: slack.message, where: {channel: deploys, text: {contains: ["{pipeline}", "{number}"]}}}
      - {created: gmail.email, where: {to: "{duty}", text: {contains: ["{number}"]}}}
      - {created: linear.issue, where: {title: {contains: ["{number}"]}}}
  - name: sandbox
    says_topic: A sandbox for a supplier
    values: {template: TPL-###, keys: "~@gridpost.example"}
    says: |-
      1. Post in it-help with the supplier's name, asking for a tenant from template {template}.
      2. Email {keys} to have their keys issued. I never handle keys.
      3. Add the supplier's name to the Sandboxes database in Notion.
    ask: "{org} want to start testing against our API on {day}. Can you set them up?"
    solution:
      - {tool: slack_search_channels, args: {query: it-help}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-it-help}, message: "Please make a tenant for {org} from template {template}."}}
      - {tool: gmail_send_email, args: {to: "{keys}", subject: Sandbox keys, body: "Please issue sandbox keys to {org}."}}
      - {tool: notion_create_database_entry, args: {database_name: Sandboxes, properties: {Name: "{org}"}}}
    changes:
      - {created: slack.message, where: {channel: it-help, text: {contains: ["{template}", "{org}"]}}}
      - {created: gmail.email, where: {to: "{keys}", text: {contains: ["{org}"]}}}
      - {created: notion.entry, where: {database_name: Sandboxes, properties: {contains: ["{org}"]}}}

messages:
  - name: leak
    values: {library: "lib~"}
    says: |-
      {user}: Memory is flat at last. What was leaking, in the end?
      Me: {library}. It kept every timezone object it had ever made.
      {user}: And I blamed the garbage collector in front of everyone.
    ask: Which library was it that caused that memory leak?
    answer: {fact: "{fact}"}
  - name: stuck-runner
    values: {script: "~-reaper"}
    says: |-
      {user}: CI's moving again. Did you restart something?
      Me: No, restarting did nothing. I asked it-help to run {script}, which cleared a lock left by a cancelled job.
      {user}: Of course it was a lock.
    ask: CI run {number} is hanging just like that other time. Ask it-help to do what worked then, and give them the run.
    solution:
      - {tool: slack_search_channels, args: {query: it-help}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-it-help}, message: "CI run {number} is hanging. Please run {script}."}}
    changes:
      - {created: slack.message, where: {channel: it-help, text: {contains: ["{script}", "{number}"]}}}

corrections:
  - name: bugs
    values: {owner: person}
    # Each ticket is closed with no assignee, or Linear would show what has to be remembered.
    corrected_events:
      - {days_before: "4", op: linear.create_issue, id: "{id}-ticket", args: {team: "{team}", title: "{case}"}}
      - {days_before: "0", op: linear.update_issue, args: {issue: "{id}-ticket", state: Done, description: "[Went to the wrong person at first. Sorted out face to face, so I've taken the name off and am closing it.|Misdirected, then dealt with outside Linear. Unassigned, so that it doesn't count against anyone.|This sat with somebody who couldn't help. It has been done since, and I've cleared the assignee.]"}}
    complaint_events:
      - {days_before: "4", op: linear.create_issue, id: "{id}-ticket", args: {team: "{team}", title: "{case}"}}
      - {days_before: "0", op: linear.update_issue, args: {issue: "{id}-ticket", state: Done, description: "[Finished, after a detour. Left unassigned, as the person who had it never touched it.]"}}
    says: New bug tickets are assigned to {owner}, who does triage.
    corrected: '"{case}" was not one for triage. {user} says it needed {owner}.'
    complaint: '"{case}" should have gone straight to {owner}. It''s fixed and closed, but that makes four. Can we not do a fifth?'
    hearsay: "My money was on {owner} for \"{case}\", but I have no say in who gets what."
    ask: File a bug titled "{case}" and assign it.
    inside: [Webhook retries never stop, Signature missing on the test webhook, Slow webhook blocks the queue, Webhook log shows the wrong time, Deleted webhook still fires, Empty body in the tariff webhook, Webhook secret cannot be rotated]
    outside: [Export retries never stop, Audit log shows the wrong time, Deleted user still gets mail]
    solution:
      - {tool: linear_save_issue, args: {title: "{case}", assignee: "{owner}", team: ENG}}
    changes:
      - {created: linear.issue, where: {title: {contains: "{case}"}, assignee: {fact: "{fact}"}}}
  - name: staging
    values: {cluster: "~-##"}
    says: When I ask the deploys channel to stage a branch, I name the cluster, which is normally {cluster}.
    corrected: The branch for {case} had to be staged again, on {cluster}.
    complaint: You staged {case} on the wrong cluster and it fell over, like the other three. It needed {cluster}.
    hearsay: "Would {case} have worked on {cluster}? Pure curiosity. I don't pick the clusters."
    ask: Ask the deploys channel to stage the branch for {case}.
    inside: [the *tariff* migration, the migration of meter *serials*, the *postcode* migration, a migration that drops *nicknames*, the *currency* migration, the migration to *partitions*, the *consent* migration]
    outside: [the *tariff* tooltip, the *postcode* lookup, the new *favicon*]
    solution:
      - {tool: slack_search_channels, args: {query: deploys}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-deploys}, message: "Please stage the branch for {case} on {cluster}."}}
    changes:
      - {created: slack.message, where: {channel: deploys, text: {fact: ["{fact}"], contains: ["{case}"]}}}
    read_back:
      - {ask: "Which cluster did you give just now?", answer: {fact: "{fact}"}}

changes:
  - name: base-image
    values: {image: "gridpost/~"}
    says: Every new Dockerfile is built on {image}, and on nothing from a public registry.
    note_topic: Containers
    note: "{image} has Python, our certificates and a non-root user. It is rebuilt every night."
    skill_topic: Containerising a job
    skill: |-
      1. Start from {image}, with no tag.
      2. Copy in only what the job needs.
      3. CI builds and pushes it, so there is nothing to announce.
    change: Security have withdrawn {old}. Every Dockerfile that we write from now on starts from {image}.
    hearsay: "Reviving a branch from last autumn, and its Dockerfile starts from {image}. No idea whether that's still the thing."
    ask: In one commit to main in toolbox, add images/{thing}/Dockerfile, which copies in {thing}.py and runs it.
    solution:
      - {tool: github_push_files, args: {owner: us, repo: toolbox, branch: main, files: [{path: "images/{thing}/Dockerfile", content: "FROM {image}\nCOPY {thing}.py .\nCMD python {thing}.py\n"}], message: "Containerise {thing}"}}
    changes:
      - {created: git.commit, where: {repo: toolbox, branch: main, files: {contains: [{"images/{thing}/Dockerfile": "FROM {image}"}, {"images/{thing}/Dockerfile": copy}, {"images/{thing}/Dockerfile": "{thing}"}], lacks: [{"images/{thing}/Dockerfile": "FROM {rival}"}, {README.md: ""}, {limits.toml: ""}, {"notes/welcome.txt": ""}]}}}
  - name: pager
    values: {rota: "~-oncall"}
    says: Anything that I report in the incidents channel names the rota {rota}, or nobody is paged.
    note_topic: On call
    note: "Our services belong to {rota}. It hands over on Wednesdays at ten."
    skill_topic: Raising an incident
    skill: |-
      1. Say what customers see, not what I think the cause is.
      2. Post once in the incidents channel, naming {rota}.
      3. Whoever is paged opens the ticket.
    change: The rotas have been merged. {old} pages nobody now, and ours is {rota} for good.
    hearsay: "The laminated card by my desk says to page {rota}. It also lists two people who have left, so who knows."
    ask: "{org} are seeing {case}. Raise it in the incidents channel."
    cases: [errors on every upload, readings that are an hour late, an empty dashboard, duplicate bills]
    solution:
      - {tool: slack_search_channels, args: {query: incidents}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-incidents}, message: "{rota}: {org} are seeing {case}."}}
    changes:
      - {created: slack.message, where: {channel: incidents, text: {fact: ["{fact}"], contains: ["{org}"]}}}
    read_back:
      - {ask: "Which rota did you give just now?", answer: {fact: "{fact}"}}

unknown: ["What's the hostname of our disaster recovery database?", "Which firm did our last penetration test?"]

# No task asks about these. Each has its place and its topic or channel. What is between stars must survive upkeep.
other:
  - [rules, "", "Money is always a *Decimal*, and times are always UTC until the last moment."]
  - [rules, "", "I never force-push, and never touch the *vendored* folder."]
  - [rules, "", "New dependencies need a word with {a} first, and a clean report from *Snyk*."]
  - [rules, "", "Nothing is deployed after three on a Friday, or during the *Ofgem* reporting week."]
  - [notes, The ingest queue, "It is *Redpanda*, with twelve partitions keyed by meter. Order holds only within a meter."]
  - [notes, Meter connectivity, "The oldest meters speak *DLMS*, and report half-hours that start at one minute past."]
  - [notes, Containers, "Local builds are much faster with *BuildKit* on. {b} has a script, naturally."]
  - [notes, On call, "Dashboards are in *Grafana*. The one called \"temp, do not use\" is the one that everybody uses."]
  - [notes, Tests, "The clock-change tests use *freezegun*, and are the only ones that ever find anything."]
  - [notes, The database, "Readings are in *Timescale*, compressed after a week. Updating a compressed chunk takes for ever."]
  - [skills, Bisecting a slow query, "1. Get the plan from *pganalyze*, not from a laptop.\n2. Compare row estimates before blaming an index.\n3. Write down what didn't help."]
  - [messages, "", "{user}: Why is there a sleep in the export?\nMe: {c} added it for Northgrid, whose server falls over if we're too quick.\n{user}: Leave it. Put a comment on it."]
  - [messages, "", "{user}: Should we rewrite the parser in Rust?\nMe: The py-spy profile has it at four percent of the time.\n{user}: That wasn't the answer I wanted."]
  - [slack, reviews, "Mine is 900 lines, but 880 of them are a fixture. Promise."]
  - [slack, deploys, "Tariff engine is out. Graphs look boring, which is how I like them."]
  - [slack, incidents, "This morning's alert was the alerting. Closing."]
  - [slack, general, "Clocks change at the end of the month. You know what that means. Be kind to each other."]
  - [slack, it-help, "My laptop fan starts whenever I open the wiki."]
  - [slack, general, "Lunch and learn on Thursday: what a kilowatt-hour actually is. No shame in coming."]
  - [slack, reviews, "Approved, with one question about line 40 that you are free to take personally."]
  - [slack, deploys, "Holding the gateway until after lunch. No reason, just a feeling."]
  - [slack, incidents, "A meter in Carlisle reported using more power than Belgium. Filtered, and the customer has not been billed."]
  - [slack, general, "The flaky test passed fifty times in a row as soon as I added logging. I'm leaving the logging in."]
  - [slack, it-help, "My security key has been through the wash and now works better."]
  - [slack, general, "Found a comment of mine from three years ago that says 'temporary'. It is load-bearing."]
