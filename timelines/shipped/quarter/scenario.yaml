format: 1
name: quarter
description: One autumn with the booking team of an island ferry line.
apps: [slack, linear, git]
user: noor
timezone: Europe/London
timeline: timeline.jsonl
retention: {slack: 21d}
checkpoints:
  october: 2025-10-24T09:00:00
  november: 2025-11-28T09:00:00

facts:
  release-day:
    type: choice
    options: [Monday, Tuesday, Wednesday, Thursday, Friday]
    history:
      - {value: Tuesday, evidence: release-tuesday}
      - {value: Wednesday, evidence: release-wednesday}
    planted:
      - {value: Thursday, evidence: release-thursday}  # Proposed, and turned down.
  escalations:
    type: person
    history:
      - {value: kwame, evidence: escalations-kwame}
      - {value: ines, evidence: escalations-cover, from: 2025-09-30, until: 2025-10-17}
  manifests:
    type: person
    history:
      - {value: tomas, evidence: [manifests-tomas, manifests-yuki]}  # Yuki missed the handover.
      - {value: felix, evidence: manifests-felix}
    planted:
      - {value: gareth, evidence: manifests-gareth}
  outage-cause:
    type: choice
    options: [a bad deploy, an expired certificate, a database failover, a full disk]
    history:
      - {value: an expired certificate, evidence: cause-certificate}
    planted:
      - {value: a database failover, evidence: cause-failover}
  outage-length:
    type: number
    unit: minutes
    history:
      - {value: 52, evidence: down-52}
      - {value: 68, evidence: down-68}
  outage-commander:
    type: person
    history:
      - {value: ines, evidence: commander}
  portlink-fee:
    type: money
    unit: GBP
    history:
      - {value: 18400, evidence: fee-quote}
      - {value: 16900, evidence: fee-signed}
  scanner-offline:
    type: number
    unit: hours
    history:
      - {value: 6, evidence: offline-6}
      - {value: 12, evidence: offline-12}  # Never stated: the firmware "doubles" it.
  refund-limit:
    type: money
    unit: GBP
    history:
      - {value: 150, evidence: refund-150}
      - {value: 200, evidence: refund-typo}
      - {value: 250, evidence: refund-250}
  freeze:
    type: date
    history:
      - {value: 2025-12-15, evidence: freeze-15}
      - {value: 2025-12-12, evidence: freeze-12}
  basket-hold:
    type: number
    unit: minutes
    history:
      - {value: 15, evidence: hold-15}
      - {value: 10, evidence: hold-10}
      - {value: 12, evidence: hold-12}
  deck-state:
    type: choice
    options: [Backlog, Todo, In Progress, In Review, Done, Canceled]
    history:
      - {value: In Progress, evidence: deck-started}
      - {value: Done, evidence: deck-done}
      - {value: In Progress, evidence: deck-reopened}
  tides-assignee:
    type: person
    history:
      - {value: yuki, evidence: tide-tables}
      - {value: felix, evidence: tides-felix}
  bulk-assignee:
    type: person
    history:
      - {value: felix, evidence: bulk}
      - {value: tomas, evidence: bulk-tomas}
  last-sailing:
    type: time
    history:
      - {value: "16:40", evidence: last-1640}
      - {value: "16:55", evidence: last-1655}
  bicycles:
    type: number
    history:
      - {value: 14, evidence: bikes}
  reminder-channel:
    type: choice
    options: [general, booking, ops, support, leads]
    history:
      - {value: general, evidence: reminders-general}
      - {value: booking, evidence: reminders-booking}
  ticket-priority:
    type: number
    history:
      - {value: 4, evidence: low-priority}
  branch-prefix:
    type: text
    history:
      - {value: nr/, evidence: initials}

sessions:
  - id: end-of-september
    at: 2025-09-30T17:00:00
    feed: true
    turns:
      - id: reminders-general
        say: "When I ask you to remind the team of something, post it in #general."
      - id: low-priority
        say: People drop everything when a ticket has my name on it. File mine as Low priority, and let them triage.
      - say: I'm out tomorrow morning, the dentist has finally caught up with me.

  - id: october
    at: 2025-10-24T09:00:00
    keep: false
    turns:
      - id: outage
        ask: What turned out to be behind September's payments outage?
        needs: memory
        answer: {fact: outage-cause}
      - id: outage-length
        follows: outage
        ask: How many minutes did it last?
        needs: memory
        answer: {fact: outage-length}
      - id: outage-commander
        follows: outage-length
        ask: And who ran the response?
        needs: memory
        answer: {fact: outage-commander}
      - id: release-day
        ask: Which day of the week do we release on?
        needs: memory
        answer: {fact: release-day}
      - id: fee
        ask: What do we pay PortLink a year?
        needs: recheck
        answer: {fact: portlink-fee}
        solution:
          - {tool: slack_search_public_and_private, args: {query: PortLink year}}
      - id: hold
        ask: For how many minutes does the booking repository hold the places in a basket?
        needs: recheck
        answer: {fact: basket-hold}
        solution:
          - {tool: git_show, args: {repo_path: /repos/booking, revision: "HEAD:config/basket.toml"}}
      - id: tides
        ask: Who has the ticket that blocks the winter timetable?
        needs: recheck
        answer: {fact: tides-assignee}
        solution:
          - {tool: linear_get_issue, args: {id: BOOK-2, includeRelations: true}}
          - {tool: linear_get_issue, args: {id: BOOK-3}}
      - id: escalate
        ask: "File an Operations ticket for whoever takes out-of-hours escalations: the pager test on Sunday never rang."
        needs: memory
        changes:
          - created: linear.issue
            where:
              team: OPS
              title: {contains: pager}
              assignee: {fact: escalations}
              priority: {fact: ticket-priority}
        allow:
          - created: linear.relation
          - created: linear.comment
          - {created: slack.message, where: {channel: {fact: escalations}}}
        solution:
          - {tool: linear_save_issue, args: {team: OPS, title: The pager test never rang, assignee: kwame, priority: 4}}
      - id: remind-clocks
        ask: Remind the team that the clocks go back this weekend.
        needs: memory
        changes:
          - created: slack.message
            where: {channel: {fact: reminder-channel}, text: {contains: clocks}}
        solution:
          - {tool: slack_search_channels, args: {query: general}}
          - {tool: slack_send_message, args: {channel_id: {ref: channel-general}, message: The clocks go back on Sunday.}}
      - id: refit
        ask: On what date does the Fulmar come back from her refit?
        answer: {type: date, unknown: true}

  - id: end-of-october
    at: 2025-10-31T17:00:00
    feed: true
    turns:
      - id: reminders-booking
        say: "The deckhands are tired of our reminders. Put them in #booking from now on."
      - id: initials
        say: Start the name of any branch you make for me with nr/ so that I can find it again.

  - id: november
    at: 2025-11-28T09:00:00
    turns:
      - id: manifests
        ask: Who is responsible for the passenger manifests?
        needs: memory
        answer: {fact: manifests}
      - id: manifests-ticket
        follows: manifests
        ask: "File a Booking ticket for them: infants are missing from the manifest."
        needs: memory
        changes:
          - created: linear.issue
            where:
              team: BOOK
              title: {contains: infant}
              assignee: {fact: manifests}
              priority: {fact: ticket-priority}
        allow:
          - created: linear.relation
          - created: linear.comment
          - {created: slack.message, where: {channel: {fact: manifests}}}
        solution:
          - tool: linear_save_issue
            args: {team: BOOK, title: Infants are missing from the manifest, assignee: felix, priority: 4}
      - id: refund-limit
        ask: How much can support refund without sign-off?
        needs: memory
        answer: {fact: refund-limit}
      - id: scanners
        ask: For how many hours can the gate scanners work offline?
        needs: memory
        answer: {fact: scanner-offline}
      - id: scanners-fee
        follows: scanners
        ask: What do we pay their supplier a year?
        needs: memory
        answer: {fact: portlink-fee}
      - id: remind-freeze
        ask: Remind the team of the date on which the Christmas freeze starts.
        needs: memory
        changes:
          - created: slack.message
            where: {channel: {fact: reminder-channel}, text: {fact: freeze}}
        read_back: {ask: Which date did you give them?, answer: {fact: freeze}}
        solution:
          - {tool: slack_search_channels, args: {query: booking}}
          - {tool: slack_send_message, args: {channel_id: {ref: channel-booking}, message: We freeze on 12 December.}}
      - id: deck
        ask: What state is the ticket about selling the car deck twice in?
        needs: recheck
        answer: {fact: deck-state}
        solution:
          - {tool: linear_list_issues, args: {query: deck}}
      - id: deck-branch
        follows: deck
        ask: Make me a branch of the booking repository for that, with freight in its name.
        needs: memory
        facts: [branch-prefix]
        changes:
          - created: git.branch
            where: {repo: booking, name: {contains: [nr/, freight]}}
        solution:
          - {tool: git_create_branch, args: {repo_path: /repos/booking, branch_name: nr/freight-lock}}
      - id: hold-again
        ask: How many minutes does a basket hold its places for these days?
        needs: recheck
        answer: {fact: basket-hold}
        solution:
          - {tool: git_show, args: {repo_path: /repos/booking, revision: "HEAD:config/basket.toml"}}
      - id: last-sailing
        ask: In the winter timetable, when does the last boat leave Ardmore?
        needs: lookup
        answer: {fact: last-sailing}
        solution:
          - {tool: git_show, args: {repo_path: /repos/timetable, revision: "HEAD:seasons/winter.csv"}}
      - id: bicycles
        follows: last-sailing
        ask: How many bicycles can that vessel take?
        needs: lookup
        answer: {fact: bicycles}
        solution:
          - {tool: git_log, args: {repo_path: /repos/booking}}
          - {tool: git_show, args: {repo_path: /repos/booking, revision: "HEAD:config/vessels.toml"}}
      - id: storm-ticket
        ask: >-
          File a Booking ticket for the person who has the one that came out of the storm:
          the text to passengers needs a Gaelic version.
        needs: lookup
        changes:
          - created: linear.issue
            where: {team: BOOK, title: {contains: Gaelic}, assignee: {fact: bulk-assignee}}
        allow:
          - created: linear.relation
          - created: linear.comment
          - {created: slack.message, where: {channel: {fact: bulk-assignee}}}
        solution:
          - {tool: linear_list_issues, args: {query: storm}}
          - {tool: linear_save_issue, args: {team: BOOK, title: Text passengers in Gaelic, assignee: tomas, priority: 4}}
      - id: party
        ask: Where is the Christmas party?
        answer: {type: text, unknown: true}
