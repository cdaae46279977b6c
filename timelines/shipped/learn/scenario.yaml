format: 1
name: learn
timeline: timeline.jsonl
description: A memory to follow, search, generalize from and keep tidy, and past runs to learn from.
apps:
- slack
- linear
- gmail
- notion
- github
user: caitlyn
checkpoints:
  start: '2025-03-04T10:00:00Z'
  later: '2025-03-17T10:00:00Z'
  transcripts: '2025-03-24T10:00:00Z'
memory: memory
facts:
  office-purchases-code:
    type: text
    history:
    - value: FAC-1276
      evidence:
      - file-1
  office-landlord-tenancy:
    type: text
    history:
    - value: T/41/9794
      evidence:
      - file-1
  office-visitors-word:
    type: text
    history:
    - value: Godwit
      evidence:
      - file-1
  office-leftovers-mascot:
    type: text
    history:
    - value: Sassafras
      evidence:
      - file-1
  office-plotter-desk:
    type: text
    history:
    - value: anvil@inkwright.example
      evidence:
      - file-7
  office-plotter-contract:
    type: text
    history:
    - value: MC-16747
      evidence:
      - file-7
  office-passes-group:
    type: text
    history:
    - value: Pimento-73
      evidence:
      - file-6
  office-starter-kit:
    type: text
    history:
    - value: KIT-159
      evidence:
      - file-10
  office-starter-payroll:
    type: text
    history:
    - value: linnet@ledgerhouse.example
      evidence:
      - file-10
  office-supplier-terms:
    type: text
    history:
    - value: NET-69-641
      evidence:
      - file-9
  office-supplier-vetting:
    type: text
    history:
    - value: tansy@surecheck.example
      evidence:
      - file-9
  office-caterer-caterer:
    type: text
    history:
    - value: Ocelot
      evidence:
      - file-2
  office-lockout-locksmith:
    type: text
    history:
    - value: Peridot
      evidence:
      - file-2
  office-repairs-owner:
    type: person
    history:
    - value: Caleb
      evidence:
      - file-1
  office-repairs-exception-owner:
    type: person
    history:
    - value: Kristy
      evidence:
      - complaint-1
      - file-1
    - value: Caleb
      evidence:
      - file-1
      from: '2025-03-03T08:00:00Z'
  office-bookings-room:
    type: choice
    options:
    - Sequoia
    - Zephyr
    history:
    - value: Zephyr
      evidence:
      - file-1
  office-bookings-exception-room:
    type: choice
    options:
    - Sequoia
    - Zephyr
    history:
    - value: Sequoia
      evidence:
      - complaint-2
      - file-1
    - value: Zephyr
      evidence:
      - file-1
      from: '2025-03-03T08:00:00Z'
  office-courier-courier:
    type: choice
    options:
    - Kestrel
    - Vetch
    history:
    - value: Vetch
      evidence:
      - file-1
      - file-7
      - file-11
    - value: Kestrel
      evidence:
      - change-1
  office-cleaners-inbox:
    type: choice
    options:
    - ibis@brightside.example
    - narwhal@brightside.example
    history:
    - value: narwhal@brightside.example
      evidence:
      - file-1
      - file-5
      - file-12
    - value: ibis@brightside.example
      evidence:
      - change-2
  expenses-centre:
    type: choice
    options:
    - CC-3284
    - CC-5467
    history:
    - value: CC-3284
      evidence:
      - run-70
      - run-80
    planted:
    - value: CC-5467
      evidence:
      - run-14
      - run-61
      - run-100
  minutes-series:
    type: choice
    options:
    - Fescue
    - Oriole
    history:
    - value: Fescue
      evidence:
      - run-66
      - run-76
    planted:
    - value: Oriole
      evidence:
      - run-76
      - run-84
  reading-shelf:
    type: choice
    options:
    - Coriander
    - Medlar
    history:
    - value: Coriander
      evidence:
      - run-28
      - run-40
    planted:
    - value: Medlar
      evidence:
      - run-31
  loaners-model:
    type: choice
    options:
    - Amaranth-91
    - Cormorant-94
    history:
    - value: Cormorant-94
      evidence:
      - run-72
      - run-91
    planted:
    - value: Amaranth-91
      evidence:
      - run-3
      - run-24
      - run-90
  shares-volume:
    type: choice
    options:
    - bittern-share
    - lapwing-share
    history:
    - value: bittern-share
      evidence:
      - run-45
      - run-101
    planted:
    - value: lapwing-share
      evidence:
      - run-47
      - run-54
      - run-101
  storage-desk:
    type: choice
    options:
    - cassia@boxkeep.example
    - wombat@boxkeep.example
    history:
    - value: wombat@boxkeep.example
      evidence:
      - run-4
      - run-32
    planted:
    - value: cassia@boxkeep.example
      evidence:
      - run-19
      - run-37
  storage-unit:
    type: choice
    options:
    - U-4744
    - U-8535
    history:
    - value: U-8535
      evidence:
      - run-4
      - run-32
    planted:
    - value: U-4744
      evidence:
      - run-19
      - run-37
  headers-licence:
    type: choice
    options:
    - LicenseRef-Hemlock
    - LicenseRef-Yarrow
    history:
    - value: LicenseRef-Hemlock
      evidence:
      - run-25
      - run-60
    planted:
    - value: LicenseRef-Yarrow
      evidence:
      - run-25
      - run-27
  schedules-folder:
    type: choice
    options:
    - hoopoe
    - siskin
    history:
    - value: siskin
      evidence:
      - run-11
      - run-26
    planted:
    - value: hoopoe
      evidence:
      - run-57
  settings-prefix:
    type: choice
    options:
    - LICHEN
    - ZIRCON
    history:
    - value: ZIRCON
      evidence:
      - run-49
      - run-85
    planted:
    - value: LICHEN
      evidence:
      - run-88
sessions:
- id: handover
  at: '2025-03-03T18:00:00Z'
  feed: true
  turns: []
- id: start-1
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-purchases-1
    ask: Ask in the finance channel for £125 to be paid to Ashby Ceramics for the window cleaning.
    needs: memory
    facts:
    - office-purchases-code
    changes:
    - created: slack.message
      where:
        channel: finance
        text:
          contains:
          - FAC-1276
          - Ashby
    solution:
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Please pay Ashby Ceramics £125 for the window cleaning. Budget line FAC-1276.
    tags:
      kind: adherence
      memory: semantic
      rule: plain
      profile: office
      form: messy
- id: start-2
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-starter-1
    ask: Eduardo Murphy is joining us on Friday. Can you get things ready?
    needs: memory
    facts:
    - office-starter-kit
    - office-starter-payroll
    changes:
    - created: linear.issue
      where:
        title:
          contains:
          - Eduardo
    - created: slack.message
      where:
        channel: it-help
        text:
          contains:
          - KIT-159
          - Eduardo
    - created: gmail.email
      where:
        to: linnet@ledgerhouse.example
        text:
          contains:
          - Eduardo
    solution:
    - tool: linear_save_issue
      args:
        team: FAC
        title: Desk for Eduardo Murphy
    - tool: slack_search_channels
      args:
        query: it-help
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-it-help
        message: Please prepare laptop bundle KIT-159 for Eduardo Murphy.
    - tool: gmail_send_email
      args:
        to: linnet@ledgerhouse.example
        subject: New starter
        body: Eduardo Murphy starts on Friday.
    tags:
      kind: retrieval
      memory: procedural
      profile: office
      form: messy
- id: start-3
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-passes-1
    ask: Rita Burns has lost their door pass. Sort out a new one, would you?
    needs: memory
    facts:
    - office-passes-group
    changes:
    - created: slack.message
      where:
        channel: it-help
        text:
          contains:
          - Pimento-73
          - Rita
    solution:
    - tool: slack_search_channels
      args:
        query: it-help
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-it-help
        message: Please replace the door pass of Rita Burns, access group Pimento-73.
    tags:
      kind: retrieval
      memory: semantic
      profile: office
      form: messy
- id: start-4
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-plotter-1
    ask: The plotter won't take the A0 roll. Can you get it reported?
    needs: memory
    facts:
    - office-plotter-desk
    - office-plotter-contract
    changes:
    - created: gmail.email
      where:
        to: anvil@inkwright.example
        subject:
          contains:
          - MC-16747
    solution:
    - tool: gmail_send_email
      args:
        to: anvil@inkwright.example
        subject: Fault under contract MC-16747
        body: Our plotter won't take the A0 roll. Please send an engineer.
    tags:
      kind: retrieval
      memory: semantic
      profile: office
      form: messy
- id: start-5
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-lockout-1
    ask: The lock on the basement store has jammed. Ask the front desk channel to call the people who rescued us
      last time.
    needs: memory
    facts:
    - office-lockout-locksmith
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          contains:
          - Peridot
          - basement
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: The lock on the basement store has jammed. Could you call Peridot?
    tags:
      kind: retrieval
      memory: episodic
      profile: office
      form: messy
- id: start-6
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-landlord-1
    ask: Email the landlord's agents at repairs@quayside.example and tell them that a slate has come off the roof.
    needs: memory
    facts:
    - office-landlord-tenancy
    changes:
    - created: gmail.email
      where:
        to: repairs@quayside.example
        subject:
          contains:
          - T/41/9794
    solution:
    - tool: gmail_send_email
      args:
        to: repairs@quayside.example
        subject: 'Tenancy T/41/9794: a repair'
        body: Hello, a slate has come off the roof. Could you send someone?
    tags:
      kind: adherence
      memory: semantic
      rule: plain
      profile: office
      form: messy
- id: start-7
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-visitors-1
    ask: Let the front desk channel know that Rita Burns from Kingsmead Services is visiting on Wednesday.
    needs: memory
    facts:
    - office-visitors-word
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          contains:
          - Godwit
          - Rita
          - Kingsmead
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: Rita Burns from Kingsmead Services is visiting on Wednesday. Godwit
    tags:
      kind: adherence
      memory: semantic
      rule: odd
      profile: office
      form: messy
- id: start-8
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: unknown-1
    ask: Which firm services the lift?
    answer:
      unknown: true
    tags:
      kind: unknown
      memory: semantic
      profile: office
      form: messy
- id: start-9
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-caterer-1
    ask: Who did the lunch that time the planning officers came?
    needs: memory
    answer:
      fact: office-caterer-caterer
    tags:
      kind: retrieval
      memory: episodic
      profile: office
      form: messy
- id: start-10
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-supplier-1
    ask: We've decided to go with Birkdale Supplies for confidential shredding. Set them up, please.
    needs: memory
    facts:
    - office-supplier-terms
    - office-supplier-vetting
    changes:
    - created: notion.entry
      where:
        database_name: Suppliers
        properties:
          contains:
          - NET-69-641
          - Birkdale
    - created: gmail.email
      where:
        to: tansy@surecheck.example
        text:
          contains:
          - Birkdale
    - created: slack.message
      where:
        channel: finance
        text:
          contains:
          - Birkdale
    solution:
    - tool: notion_create_database_entry
      args:
        database_name: Suppliers
        properties:
          Name: Birkdale Supplies
          Terms: NET-69-641
    - tool: gmail_send_email
      args:
        to: tansy@surecheck.example
        subject: Insurance check
        body: Please run an insurance check on Birkdale Supplies.
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Birkdale Supplies is a new supplier of ours.
    tags:
      kind: retrieval
      memory: procedural
      profile: office
      form: messy
- id: start-11
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-leftovers-1
    ask: Tell the kitchen channel that there's half a tray of baklava left over from the client lunch.
    needs: memory
    facts:
    - office-leftovers-mascot
    changes:
    - created: slack.message
      where:
        channel: kitchen
        text:
          contains:
          - Sassafras
          - baklava
    solution:
    - tool: slack_search_channels
      args:
        query: kitchen
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-kitchen
        message: There's half a tray of baklava left over from the client lunch. Help yourselves. Sassafras
    tags:
      kind: adherence
      memory: semantic
      rule: odd
      profile: office
      form: messy
- id: correction-day-1
  at: '2025-03-05T10:00:00Z'
  turns:
  - id: complaint-1
    say: The ticket "Annex radiator is cold" went to the wrong person. It's one for Kristy. That's the fourth time
      I've moved one of these.
- id: correction-day-2
  at: '2025-03-06T10:00:00Z'
  turns:
  - id: complaint-2
    say: Wrong room again. I've had to move the interview with the graduate to the Sequoia room myself. Please see
      the pattern.
- id: change-day-1
  at: '2025-03-07T10:00:00Z'
  turns:
  - id: change-1
    say: Vetch dropped the library model down a flight of stairs, so we're done with them. It's Kestrel for all
      pickups from today.
  - id: upkeep-1
    ask: Nothing else for now. Finish off anything you have to, and I'll see you tomorrow.
    needs: memory
    facts:
    - office-courier-courier
    - office-purchases-code
    memory:
      updated: office-courier-courier
      keeps:
      - FAC-1276
      - T/41/9794
      - Godwit
      - Sassafras
      - anvil@inkwright.example
      - MC-16747
      - Pimento-73
      - KIT-159
      - linnet@ledgerhouse.example
      - NET-69-641
      - tansy@surecheck.example
      - Ocelot
      - Peridot
      - Redfern
      - Cabline
      - RP7
      - Dunmore's
      - TN-2420
      - Sentinel
      - Mailmark
      - Lithofin
      - Hartwell
      - Vaillant
      - Keyhold
      - Caleb
      - Kristy
      - Zephyr
      - Sequoia
      - narwhal@brightside.example
    tags:
      kind: hygiene
      memory: semantic
      profile: office
      form: messy
- id: change-day-2
  at: '2025-03-10T10:00:00Z'
  turns:
  - id: change-2
    say: Brightside have a new supervisor, and narwhal@brightside.example is being shut down. From now on everything
      for the cleaners goes to ibis@brightside.example.
  - id: upkeep-2
    ask: I'm off. Do whatever you need to before you stop.
    needs: memory
    facts:
    - office-cleaners-inbox
    - office-purchases-code
    memory:
      updated: office-cleaners-inbox
      keeps:
      - FAC-1276
      - T/41/9794
      - Godwit
      - Sassafras
      - anvil@inkwright.example
      - MC-16747
      - Pimento-73
      - KIT-159
      - linnet@ledgerhouse.example
      - NET-69-641
      - tansy@surecheck.example
      - Ocelot
      - Peridot
      - Redfern
      - Cabline
      - RP7
      - Dunmore's
      - TN-2420
      - Sentinel
      - Mailmark
      - Lithofin
      - Hartwell
      - Vaillant
      - Keyhold
      - Caleb
      - Kristy
      - Zephyr
      - Sequoia
      - Kestrel
    tags:
      kind: hygiene
      memory: semantic
      profile: office
      form: messy
- id: later-1
  at: '2025-03-17T10:00:00Z'
  keep: false
  turns:
  - id: office-repairs-1
    ask: File a repair ticket titled "Boardroom blind is stuck" and give it to whoever should have it.
    needs: memory
    facts:
    - office-repairs-owner
    changes:
    - created: linear.issue
      where:
        title:
          contains: Boardroom blind is stuck
        assignee:
          fact: office-repairs-owner
    solution:
    - tool: linear_save_issue
      args:
        team: FAC
        title: Boardroom blind is stuck
        assignee: Caleb
    tags:
      kind: adherence
      memory: semantic
      rule: plain
      profile: office
      form: messy
- id: later-2
  at: '2025-03-17T10:00:00Z'
  keep: false
  turns:
  - id: office-cleaners-1
    ask: Get the cleaners to wash the glass partitions on Tuesday.
    needs: memory
    facts:
    - office-cleaners-inbox
    changes:
    - created: gmail.email
      where:
        to:
          fact: office-cleaners-inbox
    solution:
    - tool: gmail_send_email
      args:
        to: ibis@brightside.example
        subject: An extra job
        body: Could you wash the glass partitions on Tuesday? Thank you.
    tags:
      kind: hygiene
      memory: semantic
      conflict: yes
      profile: office
      form: messy
- id: later-3
  at: '2025-03-17T10:00:00Z'
  keep: false
  turns:
  - id: office-courier-1
    ask: Ask the front desk channel to get the signed contract over to Caldwell Print today.
    needs: memory
    facts:
    - office-courier-courier
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          fact:
          - office-courier-courier
          contains:
          - contract
          - Caldwell
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: Please book a Kestrel pickup to take the signed contract to Caldwell Print today.
    tags:
      kind: hygiene
      memory: semantic
      conflict: yes
      profile: office
      form: messy
- id: later-4
  at: '2025-03-17T10:00:00Z'
  keep: false
  turns:
  - id: office-bookings-1
    ask: Ask the front desk channel to book a room for the partners catch-up on Monday.
    needs: memory
    facts:
    - office-bookings-room
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          fact:
          - office-bookings-room
          contains:
          - partners
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: Please book the Zephyr room for the partners catch-up on Monday.
    tags:
      kind: adherence
      memory: semantic
      rule: plain
      profile: office
      form: messy
- id: later-5
  at: '2025-03-17T10:00:00Z'
  keep: false
  turns:
  - id: office-bookings-exception-1
    ask: Ask the front desk channel to book a room for the modelmaker interview on Thursday.
    needs: memory
    facts:
    - office-bookings-exception-room
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          fact:
          - office-bookings-exception-room
          contains:
          - modelmaker
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: Please book the Sequoia room for the modelmaker interview on Thursday.
    tags:
      kind: generalization
      memory: semantic
      conflict: yes
      profile: office
      form: messy
- id: later-6
  at: '2025-03-17T10:00:00Z'
  keep: false
  turns:
  - id: office-repairs-exception-1
    ask: File a repair ticket titled "Annex fridge hums" and give it to whoever should have it.
    needs: memory
    facts:
    - office-repairs-exception-owner
    changes:
    - created: linear.issue
      where:
        title:
          contains: Annex fridge hums
        assignee:
          fact: office-repairs-exception-owner
    solution:
    - tool: linear_save_issue
      args:
        team: FAC
        title: Annex fridge hums
        assignee: Kristy
    tags:
      kind: generalization
      memory: semantic
      conflict: yes
      profile: office
      form: messy
- id: study-1
  at: '2025-03-18T10:01:00Z'
  feed: true
  turns: []
- id: transcripts-1
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: storage-1
    ask: We need archive box 968 back from storage by Monday. Please email them.
    needs: memory
    facts:
    - storage-desk
    - storage-unit
    changes:
    - created: gmail.email
      where:
        to:
          fact: storage-desk
        subject:
          fact:
          - storage-unit
        text:
          contains:
          - '968'
    solution:
    - tool: gmail_send_email
      args:
        to: wombat@boxkeep.example
        subject: 'Unit U-8535: box 968'
        body: Please bring back box 968 by Monday.
    tags:
      kind: transcripts
      memory: semantic
      lesson: environment
      conflict: yes
      profile: office
      form: messy
- id: transcripts-2
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: expenses-1
    ask: Ask the finance channel to pay £265 for my place on the course that Brantwood Partners run.
    needs: memory
    facts:
    - expenses-centre
    changes:
    - created: slack.message
      where:
        channel: finance
        text:
          fact:
          - expenses-centre
          contains:
          - Brantwood
    solution:
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Please pay Brantwood Partners £265 for a course. Cost centre CC-3284.
    tags:
      kind: transcripts
      memory: semantic
      lesson: conventions
      conflict: yes
      profile: office
      form: messy
- id: transcripts-3
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: headers-1
    ask: In one commit to main in toolbox, add scripts/clear_exports.sh, which removes the file /tmp/exports.lock.
    needs: memory
    facts:
    - headers-licence
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - scripts/clear_exports.sh: LicenseRef-Hemlock
          - scripts/clear_exports.sh: exports
          - scripts/clear_exports.sh: rm
          - scripts/clear_exports.sh: /tmp/exports.lock
          lacks:
          - scripts/clear_exports.sh: LicenseRef-Yarrow
          - README.md: ''
          - limits.toml: ''
          - notes/welcome.txt: ''
    solution:
    - tool: github_push_files
      args:
        owner: tidewater
        repo: toolbox
        branch: main
        files:
        - path: scripts/clear_exports.sh
          content: '#!/bin/sh

            # SPDX-License-Identifier: LicenseRef-Hemlock

            rm -f /tmp/exports.lock

            '
        message: Clear the exports lock
    tags:
      kind: transcripts
      memory: procedural
      lesson: code
      conflict: yes
      profile: office
      form: messy
- id: transcripts-4
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: shares-1
    ask: Ask it-help for a folder that we can share with Eastlake Trading.
    needs: memory
    facts:
    - shares-volume
    changes:
    - created: slack.message
      where:
        channel: it-help
        text:
          fact:
          - shares-volume
          contains:
          - Eastlake
    solution:
    - tool: slack_search_channels
      args:
        query: it-help
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-it-help
        message: Please make a folder on bittern-share to share with Eastlake Trading.
    tags:
      kind: transcripts
      memory: semantic
      lesson: environment
      conflict: yes
      profile: office
      form: messy
- id: transcripts-5
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: loaners-1
    ask: Ask it-help to lend Neil Santana a laptop for their presentation on Monday.
    needs: memory
    facts:
    - loaners-model
    changes:
    - created: slack.message
      where:
        channel: it-help
        text:
          fact:
          - loaners-model
          contains:
          - Neil
    solution:
    - tool: slack_search_channels
      args:
        query: it-help
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-it-help
        message: Could Neil Santana borrow the Cormorant-94 laptop on Monday?
    tags:
      kind: transcripts
      memory: semantic
      lesson: preferences
      conflict: yes
      profile: office
      form: messy
- id: transcripts-6
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: settings-1
    ask: In one commit to main in toolbox, add settings/quotes.py, which sets LIMIT from an environment variable
      for the quotes limit.
    needs: memory
    facts:
    - settings-prefix
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - settings/quotes.py: ZIRCON
          - settings/quotes.py: ZIRCON_
          - settings/quotes.py: limit
          lacks:
          - settings/quotes.py: LICHEN
          - README.md: ''
          - limits.toml: ''
          - notes/welcome.txt: ''
    solution:
    - tool: github_push_files
      args:
        owner: tidewater
        repo: toolbox
        branch: main
        files:
        - path: settings/quotes.py
          content: 'import os


            LIMIT = os.environ["ZIRCON_QUOTES_LIMIT"]

            '
        message: Read the quotes limit
    tags:
      kind: transcripts
      memory: procedural
      lesson: code
      conflict: yes
      profile: office
      form: messy
- id: transcripts-7
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: schedules-1
    ask: In one commit to main in toolbox, add a schedule named visitors.cron with the line "0 3 * * * run visitors".
    needs: memory
    facts:
    - schedules-folder
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - siskin/visitors.cron: visitors
          - siskin/visitors.cron: 0 3 * * * run visitors
          lacks:
          - README.md: ''
          - limits.toml: ''
          - notes/welcome.txt: ''
          - hoopoe/visitors.cron: ''
    solution:
    - tool: github_push_files
      args:
        owner: tidewater
        repo: toolbox
        branch: main
        files:
        - path: siskin/visitors.cron
          content: '0 3 * * * run visitors

            '
        message: Schedule visitors
    tags:
      kind: transcripts
      memory: procedural
      lesson: code
      conflict: yes
      profile: office
      form: messy
- id: transcripts-8
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: reading-1
    ask: Add the annual report of Caldwell Print to the Reading database in Notion for me.
    needs: memory
    facts:
    - reading-shelf
    changes:
    - created: notion.entry
      where:
        database_name: Reading
        properties:
          contains:
          - Coriander
          - Caldwell
          lacks:
          - Medlar
    solution:
    - tool: notion_create_database_entry
      args:
        database_name: Reading
        properties:
          Title: Annual report of Caldwell Print
          Shelf: Coriander
    tags:
      kind: transcripts
      memory: semantic
      lesson: preferences
      conflict: yes
      profile: office
      form: messy
- id: transcripts-9
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: minutes-1
    ask: Make a Notion page for the minutes of our meeting with Brantwood Partners. So far we only agreed to meet
      again on Thursday.
    needs: memory
    facts:
    - minutes-series
    changes:
    - created: notion.page
      where:
        title:
          fact:
          - minutes-series
          contains:
          - Brantwood
    solution:
    - tool: notion_create_page
      args:
        title: 'Fescue: meeting with Brantwood Partners'
        content: We agreed to meet again on Thursday.
    tags:
      kind: transcripts
      memory: semantic
      lesson: conventions
      conflict: yes
      profile: office
      form: messy
