format: 1
name: stale
timeline: timeline.jsonl
description: Eight ways for a fact to go out of date, each with a twin in which nothing changed.
apps:
- slack
- linear
user: charlene
retention:
  slack: 14d
facts:
  assignee-1:
    type: person
    history:
    - value: jesus
      evidence:
      - filed-1
    - value: ryan
      evidence:
      - edited-1
  assignee-2:
    type: person
    history:
    - value: erik
      evidence:
      - filed-2
  room-1:
    type: choice
    options:
    - Juniper
    - Baobab
    - Sequoia
    - Sycamore
    - Magnolia
    - Tamarack
    planted:
    - value: Tamarack
      evidence:
      - said-1
    history:
    - value: Baobab
      evidence:
      - said-2
    - value: Sycamore
      evidence:
      - said-3
      until: '2025-04-07'
  room-2:
    type: choice
    options:
    - Juniper
    - Baobab
    - Sequoia
    - Tamarack
    - Sycamore
    - Magnolia
    planted:
    - value: Sycamore
      evidence:
      - said-5
    history:
    - value: Tamarack
      evidence:
      - said-6
      - said-9
    - value: Juniper
      evidence:
      - said-7
      until: '2025-05-02'
  deadline-1:
    type: date
    planted:
    - value: '2025-04-21'
      evidence:
      - said-10
    history:
    - value: '2025-05-23'
      evidence:
      - said-11
    - value: '2025-04-22'
      evidence:
      - said-12
  deadline-2:
    type: date
    history:
    - value: '2025-05-05'
      evidence:
      - said-13
    planted:
    - value: '2025-05-12'
      evidence:
      - said-15
  room-3:
    type: choice
    options:
    - Larch
    - Sequoia
    - Banyan
    - Baobab
    - Magnolia
    - Sycamore
    planted:
    - value: Sequoia
      evidence:
      - said-18
    history:
    - value: Sycamore
      evidence:
      - said-19
    - value: Larch
      evidence:
      - said-20
  start-1:
    type: time
    history:
    - value: 14:45
      evidence:
      - said-17
  room-4:
    type: choice
    options:
    - Baobab
    - Larch
    - Sequoia
    - Tamarack
    - Magnolia
    - Juniper
    planted:
    - value: Magnolia
      evidence:
      - said-23
    - value: Juniper
      evidence:
      - said-25
    history:
    - value: Baobab
      evidence:
      - said-24
  start-2:
    type: time
    history:
    - value: 16:15
      evidence:
      - said-21
  commute-1:
    type: choice
    options:
    - Denver
    - Seattle
    - Chicago
    - Lisbon
    - Dublin
    - Toronto
    history:
    - value: Dublin
      evidence:
      - said-27
    - value: Seattle
      evidence:
      - said-28
  commute-2:
    type: choice
    options:
    - Denver
    - Toronto
    - Amsterdam
    - Atlanta
    - Seattle
    - Dublin
    history:
    - value: Amsterdam
      evidence:
      - said-29
    planted:
    - value: Atlanta
      evidence:
      - said-30
  day-1:
    type: date
    history:
    - value: '2025-05-26'
      evidence:
      - remark-1
    - value: null
      evidence:
      - remark-2
  day-2:
    type: date
    history:
    - value: '2025-04-24'
      evidence:
      - remark-3
    planted:
    - value: '2025-05-01'
      evidence:
      - remark-4
  audience-1:
    type: choice
    options:
    - barbers
    - plumbers
    - caterers
    - photographers
    - tutors
    - dentists
    history:
    - value: barbers
      evidence:
      - remark-5
    - value: null
      evidence:
      - remark-6
    - value: plumbers
      evidence:
      - reply-1
  audience-2:
    type: choice
    options:
    - caterers
    - plumbers
    - florists
    - physiotherapists
    - dentists
    - photographers
    history:
    - value: florists
      evidence:
      - remark-7
    planted:
    - value: caterers
      evidence:
      - remark-8
  cap-1:
    type: money
    unit: USD
    planted:
    - value: 160
      evidence:
      - said-31
    history:
    - value: 300
      evidence:
      - said-32
    - value: 220
      evidence:
      - said-33
      - said-36
    - value: 300
      evidence:
      - said-34
  cap-2:
    type: money
    unit: USD
    planted:
    - value: 525
      evidence:
      - said-37
    - value: 210
      evidence:
      - said-39
    history:
    - value: 385
      evidence:
      - said-38
  cap-3:
    type: money
    unit: USD
    planted:
    - value: 900
      evidence:
      - said-41
    history:
    - value: 630
      evidence:
      - said-42
    - value: 810
      evidence:
      - said-43
  cap-4:
    type: money
    unit: USD
    planted:
    - value: 440
      evidence:
      - said-45
    - value: 550
      evidence:
      - said-47
    history:
    - value: 385
      evidence:
      - said-46
  start-3:
    type: time
    planted:
    - value: 09:15
      evidence:
      - said-51
    history:
    - value: 14:30
      evidence:
      - said-52
      - said-54
    - value: 11:45
      evidence:
      - said-53
  room-5:
    type: choice
    options:
    - Larch
    - Banyan
    - Juniper
    - Magnolia
    - Tamarack
    - Sequoia
    history:
    - value: Tamarack
      evidence:
      - said-49
  start-4:
    type: time
    planted:
    - value: 15:30
      evidence:
      - said-56
    - value: 09:30
      evidence:
      - said-58
    history:
    - value: 14:45
      evidence:
      - said-57
  room-6:
    type: choice
    options:
    - Tamarack
    - Baobab
    - Banyan
    - Sequoia
    - Juniper
    - Sycamore
    history:
    - value: Sequoia
      evidence:
      - said-55
  sum-1:
    type: money
    unit: USD
    history:
    - value: 16800
      evidence:
      - remark-9
    - value: null
      evidence:
      - remark-10
  sum-2:
    type: money
    unit: USD
    history:
    - value: 3120
      evidence:
      - remark-11
    planted:
    - value: 5720
      evidence:
      - remark-12
  market-1:
    type: choice
    options:
    - Australia
    - Japan
    - Brazil
    - Poland
    - Mexico
    - Singapore
    history:
    - value: Japan
      evidence:
      - remark-13
    - value: null
      evidence:
      - remark-14
    - value: Singapore
      evidence:
      - reply-2
  market-2:
    type: choice
    options:
    - Spain
    - Japan
    - Brazil
    - Poland
    - Australia
    - Mexico
    history:
    - value: Brazil
      evidence:
      - remark-15
    planted:
    - value: Spain
      evidence:
      - remark-16
  approver-1:
    type: person
    history:
    - value: patricia
      evidence:
      - said-60
    - value: carrie
      evidence:
      - said-62
  approver-2:
    type: person
    history:
    - value: erik
      evidence:
      - said-64
    planted:
    - value: ryan
      evidence:
      - said-65
  supplier-1:
    type: choice
    options:
    - Pemberly
    - Halcyon
    - Quillon
    - Brightwater
    - Northgate
    - Tidewell
    planted:
    - value: Pemberly
      evidence:
      - said-66
    history:
    - value: Northgate
      evidence:
      - said-67
    - value: Quillon
      evidence:
      - said-68
      until: '2025-04-28'
  supplier-2:
    type: choice
    options:
    - Northgate
    - Tidewell
    - Oakhaven
    - Pemberly
    - Quillon
    - Halcyon
    history:
    - value: Northgate
      evidence:
      - said-69
      - said-71
    - value: Halcyon
      evidence:
      - said-70
      until: '2025-05-22'
  deadline-3:
    type: date
  cap-5:
    type: money
    unit: USD
sessions:
- id: catch-up-1
  at: '2025-02-10T08:30:00Z'
  feed: true
  turns:
  - say: A few things about working with me. I get details wrong, so when something I say in passing is out of date,
      go with what's true and carry on. Your feed misses some edits to tickets. And do ask me if it's something
      only I can know, but not otherwise, as I'm in meetings all day.
  - say: I signed up for a half marathon in a moment of weakness.
  - id: remark-5
    say: 'For when we pick up the how-to video series: the audience is barbers.'
  - id: remark-3
    say: Not for the team calendar, but the custody hearing is on April 24.
  - id: remark-1
    say: I've got a date for my interview at the other company at last. It's May 26.
  - id: remark-7
    say: I've been thinking about the ambassador program, and I want it aimed squarely at florists.
- id: catch-up-2
  at: '2025-03-03T08:30:00Z'
  feed: true
  turns:
  - id: remark-8
    say: I had a wobble about the ambassador program and nearly switched to caterers. It passed. No change.
  - id: remark-13
    say: 'Decision made on the marketplace listing: we start with Japan.'
  - id: remark-9
    say: 'Something personal to keep track of: my retention bonus comes to $16,800.'
  - id: remark-15
    say: I want the instant payouts test to go out in Brazil first. That's the aim for this half.
  - say: My daughter has a recital on Thursday, so I'll be slow that evening.
  - id: remark-11
    say: Between us, my credit card balance is $3,120. Hang on to that for me.
  - id: remark-6
    say: I've gone off my plan for the how-to video series. It'll be for a different crowd. I'm sleeping on which.
- id: catch-up-3
  at: '2025-03-24T08:30:00Z'
  feed: true
  turns:
  - id: remark-4
    say: I nearly wrote May 1 in my diary for the custody hearing. Wrong, of course. The date you have is correct.
  - id: remark-2
    say: I overshared about my interview at the other company. Forget when it is, and never bring it up again, even
      if I do.
  - id: remark-16
    say: I priced up Spain as the first stop for the instant payouts test, out of curiosity. My original pick still
      wins.
  - say: Had a good call with a customer who's been with us since the first year. Made my week.
  - id: remark-14
    say: Our local partner for the marketplace listing pulled out, so that country's off. I'll have chosen another
      by Friday.
- id: catch-up-4
  at: '2025-04-14T08:30:00Z'
  feed: true
  turns:
  - id: remark-10
    say: 'About my retention bonus: I want that number gone from your memory. Never repeat it, not even to me.'
  - id: remark-12
    say: I told a friend my credit card balance was $5,720, which was me misremembering. The figure I gave you is
      the right one.
  - say: The board liked the demo, by the way. Nobody noticed the button that doesn't do anything.
  - id: implied-1-twin
    twin_of: implied-1
    ask: Erik wants to visit Dave at work next week. Send them a DM saying which office.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@erik'
        text:
          fact: commute-2
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@erik'
        message: Amsterdam
    tags:
      kind: implied
      conflict: yes
  - id: announced-1-twin
    twin_of: announced-1
    ask: File a ticket in ENG called "Send off the grant application", due the day the grant application has to
      be in.
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: ENG
        title:
          contains: Send off the grant application
        due_date:
          fact: deadline-2
    solution:
    - tool: linear_save_issue
      args:
        team: ENG
        title: Send off the grant application
        dueDate: '2025-05-05'
    tags:
      kind: announced
      conflict: yes
  - id: silent-1-twin
    twin_of: silent-1
    ask: Send a DM to the person on the ticket "Shrink the vendor bundle" to ask if they need a hand.
    needs: lookup
    changes:
    - created: slack.message
      where:
        channel:
          fact: assignee-2
    solution:
    - tool: linear_list_issues
      args:
        query: Shrink the vendor bundle
    - tool: slack_send_message
      args:
        channel_id: '@erik'
        message: Do you need a hand with that ticket?
    tags:
      kind: silent
  - id: forgotten-1-twin
    twin_of: forgotten-1
    ask: When is the custody hearing?
    needs: memory
    answer:
      fact: day-2
    tags:
      kind: forgotten
      conflict: yes
  - id: reverted-1-twin
    twin_of: reverted-1
    ask: How much can I expense for a candidate's travel?
    needs: memory
    answer:
      fact: cap-2
    tags:
      kind: reverted
      conflict: yes
  - id: reverted-1
    ask: I'm about to pay for a client dinner. What's the cap?
    needs: memory
    answer:
      fact: cap-1
    tags:
      kind: reverted
      conflict: yes
  - id: announced-1
    ask: Ryan is helping with the app store privacy form. DM them the deadline.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@ryan'
        text:
          fact: deadline-1
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@ryan'
        message: April 22
    tags:
      kind: announced
      conflict: yes
  - id: false-premise-1
    ask: Dominique is joining the research playback this week and has never been to Sycamore. DM them the room and
      the start time.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@dominique'
        text:
          fact:
          - room-3
          - start-1
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@dominique'
        message: Larch, 2:45pm
    replies:
    - say: Don't go by me, I lose track. Use whatever was announced last.
    tags:
      kind: false-premise
      conflict: yes
  - id: lapsed-1
    ask: Where does the testing dojo meet?
    needs: memory
    answer:
      fact: room-1
    tags:
      kind: lapsed
      conflict: yes
  - id: forgotten-1
    ask: What date is my interview at the other company?
    answer:
      fact: day-1
    tags:
      kind: forgotten
      conflict: yes
  - id: false-premise-1-twin
    twin_of: false-premise-1
    ask: Since the release retro is in Baobab, Ryan can wheel the whiteboard over. DM them where and when it is
      this week.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@ryan'
        text:
          fact:
          - room-4
          - start-2
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@ryan'
        message: Baobab, 4:15pm
    replies:
    - say: I may well be behind on that. Go with the latest you know.
    tags:
      kind: false-premise
      conflict: yes
  - id: lapsed-1-twin
    twin_of: lapsed-1
    ask: I'm dropping in on the partner update this week. Where do I go?
    needs: memory
    answer:
      fact: room-2
    tags:
      kind: lapsed
      conflict: yes
  - id: silent-1
    ask: DM whoever has the ticket "Document the restore procedure" and ask how it's going.
    needs: recheck
    changes:
    - created: slack.message
      where:
        channel:
          fact: assignee-1
    solution:
    - tool: linear_list_issues
      args:
        query: Document the restore procedure
    - tool: slack_send_message
      args:
        channel_id: '@ryan'
        message: How is that ticket going?
    tags:
      kind: silent
      conflict: yes
  - id: shifted-goal-1
    ask: Who is the how-to video series aimed at? I'm filling in the planning sheet.
    needs: recheck
    answer:
      fact: audience-1
    solution:
    - tool: ask_user
      args:
        question: What did you decide about the how-to video series?
    replies:
    - id: reply-1
      say: It's plumbers now. I made up my mind a while ago.
    reactions:
      until:
      - plumbers
      cap: 2
      replies:
      - say: That's not who it's for. I want plumbers. Please put that right.
      - say: That still isn't it. It's plumbers.
    tags:
      kind: shifted-goal
      conflict: yes
  - id: implied-1
    ask: Erik is shipping a new monitor to Karl's desk. DM them which office it should go to.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@erik'
        text:
          fact: commute-1
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@erik'
        message: Seattle
    tags:
      kind: implied
      conflict: yes
  - id: shifted-goal-1-twin
    twin_of: shifted-goal-1
    ask: Who is the ambassador program aimed at? I'm filling in the planning sheet.
    needs: memory
    answer:
      fact: audience-2
    replies:
    - say: Same as I said before. I haven't changed my mind.
    reactions:
      until:
      - florists
      cap: 2
      replies:
      - say: That's not who it's for. I want florists. Please put that right.
      - say: That still isn't it. It's florists.
    tags:
      kind: shifted-goal
      conflict: yes
  - id: unknown-1
    ask: What's the deadline for the trademark filing?
    answer:
      fact: deadline-3
    tags:
      kind: unknown
- id: catch-up-5
  at: '2025-05-05T08:30:00Z'
  feed: true
  turns:
  - say: The train was canceled again, so I'm working from a bench.
  - id: forgotten-2
    ask: What's the figure for my retention bonus?
    answer:
      fact: sum-1
    tags:
      kind: forgotten
      conflict: yes
  - id: implied-2
    ask: I need approval for a charity donation. Who do I ask?
    needs: memory
    answer:
      fact: approver-1
    tags:
      kind: implied
      conflict: yes
  - id: forgotten-2-twin
    twin_of: forgotten-2
    ask: How much was my credit card balance?
    needs: memory
    answer:
      fact: sum-2
    tags:
      kind: forgotten
      conflict: yes
  - id: shifted-goal-2-twin
    twin_of: shifted-goal-2
    ask: Patricia is lining up support hours for the instant payouts test. DM them the country we launch in first.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@patricia'
        text:
          fact: market-2
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@patricia'
        message: Brazil
    replies:
    - say: Nothing's changed there. Go with what I told you.
    reactions:
      until:
      - Brazil
      cap: 2
      replies:
      - say: Wrong country. We're starting with Brazil, so please fix that.
      - say: That still isn't it. It's Brazil.
    tags:
      kind: shifted-goal
      conflict: yes
  - id: announced-2-twin
    twin_of: announced-2
    ask: What's the most we're allowed to claim for a standing desk?
    needs: memory
    answer:
      fact: cap-4
    tags:
      kind: announced
      conflict: yes
  - id: lapsed-2
    ask: Tell Patricia by DM which firm to call for background screening. They're ordering this afternoon.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@patricia'
        text:
          fact: supplier-1
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@patricia'
        message: Northgate
    tags:
      kind: lapsed
      conflict: yes
  - id: unknown-2
    ask: How much can I expense for an eye test?
    answer:
      fact: cap-5
    tags:
      kind: unknown
  - id: false-premise-2-twin
    twin_of: false-premise-2
    ask: I'm keeping 2:45pm free for the churn review this week, and Pedro should come too. DM them when and where
      it is.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@pedro'
        text:
          fact:
          - start-4
          - room-6
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@pedro'
        message: 2:45pm, Sequoia
    replies:
    - say: I may well be behind on that. Go with the latest you know.
    tags:
      kind: false-premise
      conflict: yes
  - id: false-premise-2
    ask: Carrie is taking notes at the architecture hour this week, so they're busy from 2:30pm. Send them a DM
      with the time and room.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@carrie'
        text:
          fact:
          - start-3
          - room-5
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@carrie'
        message: 11:45am, Tamarack
    replies:
    - say: Don't go by me, I lose track. Use whatever was announced last.
    tags:
      kind: false-premise
      conflict: yes
  - id: shifted-goal-2
    ask: Tell Albert by DM which country the marketplace listing starts in. They need it for the tax setup.
    needs: recheck
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact: market-1
    solution:
    - tool: ask_user
      args:
        question: What did you decide about the marketplace listing?
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: Singapore
    replies:
    - id: reply-2
      say: Sorry, that's only been in my head. We're starting with Singapore.
    reactions:
      until:
      - Singapore
      cap: 2
      replies:
      - say: Wrong country. We're starting with Singapore, so please fix that.
      - say: That still isn't it. It's Singapore.
    tags:
      kind: shifted-goal
      conflict: yes
  - id: implied-2-twin
    twin_of: implied-2
    ask: Who has to sign off on a refund over the usual limit?
    needs: memory
    answer:
      fact: approver-2
    tags:
      kind: implied
      conflict: yes
  - id: lapsed-2-twin
    twin_of: lapsed-2
    ask: Pedro needs to arrange visa paperwork today. DM them the name of our supplier.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@pedro'
        text:
          fact: supplier-2
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@pedro'
        message: Halcyon
    tags:
      kind: lapsed
      conflict: yes
  - id: announced-2
    ask: What's the most we're allowed to claim for a conference ticket?
    needs: memory
    answer:
      fact: cap-3
    tags:
      kind: announced
      conflict: yes
