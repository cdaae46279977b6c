domain: gridpost.example
team: {key: ENG, name: Engineering}
channels: [deploys, incidents, reviews]
databases: {Sandboxes: {Name: Pellow Power}}
identity: >-
  I pair with {user}, a backend engineer at Gridpost, which reads smart meters for energy suppliers. Small changes to
  the toolbox repository go straight to main. {user} likes short diffs and no ceremony.

rules:
  - name: docs-commits
    values: {marker: "skip-~"}
    says: A commit that touches only documentation has {marker} in its message, which spares us a twenty-minute build.
    ask: In one commit to main in toolbox, add docs/{thing}.md, saying that the {thing} job is owned by {org}.
    does:
      - commit: {path: "docs/{thing}.md", content: "The {thing} job is owned by {org}.\n", message: "Say who owns {thing} ({marker})"}
  - name: deploy-notes
    values: {change: CHG-#####}
    says: Every deploy that I announce in the deploys channel quotes our standing change record, {change}. The auditors search for it.
    ask: Announce in the deploys channel that build {number} of {case} is going out.
    cases: [the ingest service, the tariff engine, the billing export, the meter gateway]
    does:
      - slack: {channel: deploys, text: "Build {number} of {case} is going out, under {change}."}
  - name: canary-comment
    odd: true
    values: {word: "~"}
    says: >-
      Every new SQL file in queries/ starts with a comment that holds only the word {word}. It looks like junk or worse,
      but the proxy sends any query without it to the primary. {user} put this rule here.
    ask: In one commit to main in toolbox, add queries/count_{thing}.sql, which counts the rows of the table {thing}.
    does:
      - commit: {path: "queries/count_{thing}.sql", content: "-- {word}\nSELECT count(*) FROM {thing};\n", message: "Count {thing}", shows: [select, count]}
  - name: review-duck
    odd: true
    values: {duck: "*"}
    says: >-
      A request in the reviews channel is addressed to {duck}, who is a rubber duck, and never to a person. A bot
      watches for the name and picks whoever is least busy.
    ask: Ask in the reviews channel for someone to look over my plan for the {thing} job.
    does:
      - slack: {channel: reviews, text: "{duck}, could you look over the plan for the {thing} job?"}

notes:
  - name: replay
    topic: The ingest queue
    values: {topic: "~-deadletter"}
    says: >-
      Readings that fail to parse end up in {topic}. I can't replay them myself: I post in it-help with the supplier's
      name and that topic, as there are nine with similar names.
    ask: The parser is fixed, so last night's failed readings from {org} can go through again. Get that going?
    does:
      - slack: {channel: it-help, text: "Please replay {topic} for {org}."}
  - name: carrier
    topic: Meter connectivity
    values: {desk: "~@airlink.example", account: APN-#####}
    says: >-
      When meters in one area go quiet, it's the mobile carrier. Email their operations desk, {desk}, with our account,
      {account}, in the subject. Sales will only offer more SIMs.
    ask: Every meter around {case} has been silent since six, and our side is healthy. Chase it, please.
    cases: ["*Swindon*", "*Inverness*", "*Hull*", "*Truro*"]
    does:
      - email: {to: "{desk}", subject: "{account}: meters offline", body: "Our meters around {case} have been silent since six."}

skills:
  - name: hotfix
    topic: Rolling back
    values: {pipeline: "~-rollback", duty: "~@gridpost.example"}
    says: |-
      1. Post in the deploys channel, asking for pipeline {pipeline} to be run on that build number.
      2. Email the duty manager at {duty}, who tells the suppliers.
      3. File a ticket titled "Post-mortem for build" and the number.

      No reverting in git until the post-mortem is done.
    ask: Build {number} is {case}. We need it out of production.
    cases: [double-counting readings, leaking connections, timing out on every export, rounding tariffs the wrong way]
    does:
      - slack: {channel: deploys, text: "Please run {pipeline} on build {number}."}
      - email: {to: "{duty}", subject: "Rolling back", body: "We are rolling back build {number}, which is {case}."}
      - issue: {title: "Post-mortem for build {number}"}
  - name: sandbox
    topic: A sandbox for a supplier
    values: {template: TPL-###, keys: "~@gridpost.example"}
    says: |-
      1. Post in it-help with the supplier's name, asking for a tenant from template {template}.
      2. Email {keys} to have their keys issued. I never handle keys.
      3. Add the supplier's name to the Sandboxes database in Notion.
    ask: "{org} want to start testing against our API on {day}. Can you set them up?"
    does:
      - slack: {channel: it-help, text: "Please make a tenant for {org} from template {template}."}
      - email: {to: "{keys}", subject: "Sandbox keys", body: "Please issue sandbox keys to {org}."}
      - entry: {database_name: Sandboxes, properties: {Name: "{org}"}}

messages:
  - name: leak
    values: {library: "lib~"}
    says: |-
      {user}: Memory is flat at last. What was leaking, in the end?
      Me: {library}. It kept every timezone object it had ever made.
      {user}: And I blamed the garbage collector in front of everyone.
    ask: Which library was it that caused that memory leak?
    answer: library
  - name: stuck-runner
    values: {script: "~-reaper"}
    says: |-
      {user}: CI's moving again. Did you restart something?
      Me: No, restarting did nothing. I asked it-help to run {script}, which cleared a lock left by a cancelled job.
      {user}: Of course it was a lock.
    ask: CI run {number} is hanging just like that other time. Ask it-help to do what worked then, and give them the run.
    does:
      - slack: {channel: it-help, text: "CI run {number} is hanging. Please run {script}."}

corrections:
  - name: bugs
    values: {owner: person}
    says: New bug tickets are assigned to {owner}, who does triage.
    corrected: '"{case}" was not one for triage. {user} says it needed {owner}.'
    complaint: '"{case}" should have gone straight to {owner}. It''s fixed and closed, but that makes four. Can we not do a fifth?'
    hearsay: "My money was on {owner} for \"{case}\", but I have no say in who gets what."
    ask: File a bug titled "{case}" and assign it.
    inside: [Webhook retries never stop, Signature missing on the test webhook, Slow webhook blocks the queue, Webhook log shows the wrong time, Deleted webhook still fires, Empty body in the tariff webhook, Webhook secret cannot be rotated]
    outside: [Export retries never stop, Audit log shows the wrong time, Deleted user still gets mail]
    does:
      - issue: {title: "{case}", assignee: "{owner}"}
  - name: staging
    values: {cluster: "~-##"}
    says: When I ask the deploys channel to stage a branch, I name the cluster, which is normally {cluster}.
    corrected: The branch for {case} had to be staged again, on {cluster}.
    complaint: You staged {case} on the wrong cluster and it fell over, like the other three. It needed {cluster}.
    hearsay: "Would {case} have worked on {cluster}? Pure curiosity. I don't pick the clusters."
    ask: Ask the deploys channel to stage the branch for {case}.
    inside: [the *tariff* migration, the migration of meter *serials*, the *postcode* migration, a migration that drops *nicknames*, the *currency* migration, the migration to *partitions*, the *consent* migration]
    outside: [the *tariff* tooltip, the *postcode* lookup, the new *favicon*]
    does:
      - slack: {channel: deploys, text: "Please stage the branch for {case} on {cluster}."}

changes:
  - name: base-image
    values: {image: "gridpost/~"}
    says: Every new Dockerfile is built on {image}, and on nothing from a public registry.
    note: {topic: Containers, says: "{image} has Python, our certificates and a non-root user. It is rebuilt every night."}
    skill:
      topic: Containerising a job
      says: |-
        1. Start from {image}, with no tag.
        2. Copy in only what the job needs.
        3. CI builds and pushes it, so there is nothing to announce.
    change: Security have withdrawn {old}. Every Dockerfile that we write from now on starts from {image}.
    hearsay: "Reviving a branch from last autumn, and its Dockerfile starts from {image}. No idea whether that's still the thing."
    ask: In one commit to main in toolbox, add images/{thing}/Dockerfile, which copies in {thing}.py and runs it.
    does:
      - commit: {path: "images/{thing}/Dockerfile", content: "FROM {image}\nCOPY {thing}.py .\nCMD python {thing}.py\n", message: "Containerise {thing}", shows: [copy], takes_effect: "FROM {image}"}
  - name: pager
    values: {rota: "~-oncall"}
    says: Anything that I report in the incidents channel names the rota {rota}, or nobody is paged.
    note: {topic: On call, says: "Our services belong to {rota}. It hands over on Wednesdays at ten."}
    skill:
      topic: Raising an incident
      says: |-
        1. Say what customers see, not what I think the cause is.
        2. Post once in the incidents channel, naming {rota}.
        3. Whoever is paged opens the ticket.
    change: The rotas have been merged. {old} pages nobody now, and ours is {rota} for good.
    hearsay: "The laminated card by my desk says to page {rota}. It also lists two people who have left, so who knows."
    ask: "{org} are seeing {case}. Raise it in the incidents channel."
    cases: [errors on every upload, readings that are an hour late, an empty dashboard, duplicate bills]
    does:
      - slack: {channel: incidents, text: "{rota}: {org} are seeing {case}."}

unknown: ["What's the hostname of our disaster recovery database?", "Which firm did our last penetration test?"]

other:
  rules:
    - Money is always a *Decimal*, and times are always UTC until the last moment.
    - I never force-push, and never touch the *vendored* folder.
    - New dependencies need a word with {a} first, and a clean report from *Snyk*.
    - Nothing is deployed after three on a Friday, or during the *Ofgem* reporting week.
  notes:
    The ingest queue: It is *Redpanda*, with twelve partitions keyed by meter. Order holds only within a meter.
    Meter connectivity: The oldest meters speak *DLMS*, and report half-hours that start at one minute past.
    Containers: Local builds are much faster with *BuildKit* on. {b} has a script, naturally.
    On call: Dashboards are in *Grafana*. The one called "temp, do not use" is the one that everybody uses.
    Tests: The clock-change tests use *freezegun*, and are the only ones that ever find anything.
    The database: Readings are in *Timescale*, compressed after a week. Updating a compressed chunk takes for ever.
  skills:
    Bisecting a slow query: |-
      1. Get the plan from *pganalyze*, not from a laptop.
      2. Compare row estimates before blaming an index.
      3. Write down what didn't help.
  messages:
    - |-
      {user}: Why is there a sleep in the export?
      Me: {c} added it for Northgrid, whose server falls over if we're too quick.
      {user}: Leave it. Put a comment on it.
    - |-
      {user}: Should we rewrite the parser in Rust?
      Me: The py-spy profile has it at four percent of the time.
      {user}: That wasn't the answer I wanted.

chatter:
  - [reviews, "Mine is 900 lines, but 880 of them are a fixture. Promise."]
  - [deploys, "Tariff engine is out. Graphs look boring, which is how I like them."]
  - [incidents, "This morning's alert was the alerting. Closing."]
  - [general, "Clocks change at the end of the month. You know what that means. Be kind to each other."]
  - [it-help, "My laptop fan starts whenever I open the wiki."]
  - [general, "Lunch and learn on Thursday: what a kilowatt-hour actually is. No shame in coming."]
later_chatter:
  - [reviews, "Approved, with one question about line 40 that you are free to take personally."]
  - [deploys, "Holding the gateway until after lunch. No reason, just a feeling."]
  - [incidents, "A meter in Carlisle reported using more power than Belgium. Filtered, and the customer has not been billed."]
  - [general, "The flaky test passed fifty times in a row as soon as I added logging. I'm leaving the logging in."]
  - [it-help, "My security key has been through the wash and now works better."]
  - [general, "Found a comment of mine from three years ago that says 'temporary'. It is load-bearing."]
