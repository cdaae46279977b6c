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
    planted:
    - value: '2025-05-29'
      evidence:
      - said-13
    - value: '2025-04-22'
      evidence:
      - said-15
    history:
    - value: '2025-05-20'
      evidence:
      - said-14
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
    - value: '2025-05-22'
      evidence:
      - remark-1
    - value: null
      evidence:
      - remark-2
  day-2:
    type: date
    history:
    - value: '2025-05-15'
      evidence:
      - remark-3
    planted:
    - value: '2025-06-09'
      evidence:
      - remark-4
  market-1:
    type: choice
    options:
    - Japan
    - Singapore
    - Poland
    - Brazil
    - Norway
    - Australia
    history:
    - value: Poland
      evidence:
      - remark-5
    - value: null
      evidence:
      - remark-6
    - value: Brazil
      evidence:
      - reply-1
  market-2:
    type: choice
    options:
    - Norway
    - Singapore
    - Mexico
    - Brazil
    - Australia
    - Japan
    history:
    - value: Norway
      evidence:
      - remark-7
    planted:
    - value: Mexico
      evidence:
      - remark-8
  room-5:
    type: choice
    options:
    - Sequoia
    - Magnolia
    - Tamarack
    - Juniper
    - Sycamore
    - Banyan
    planted:
    - value: Banyan
      evidence:
      - said-31
    history:
    - value: Magnolia
      evidence:
      - said-32
    - value: Sycamore
      evidence:
      - said-33
      - said-35
    - value: Magnolia
      evidence:
      - said-34
  room-6:
    type: choice
    options:
    - Juniper
    - Sequoia
    - Magnolia
    - Tamarack
    - Banyan
    - Baobab
    planted:
    - value: Banyan
      evidence:
      - said-36
    - value: Tamarack
      evidence:
      - said-38
    history:
    - value: Juniper
      evidence:
      - said-37
  allowance-1:
    type: money
    unit: USD
    history:
    - value: 360
      evidence:
      - said-40
      - said-43
    - value: 420
      evidence:
      - said-41
  allowance-2:
    type: money
    unit: USD
    planted:
    - value: 440
      evidence:
      - said-44
    - value: 400
      evidence:
      - said-46
    history:
    - value: 240
      evidence:
      - said-45
  start-3:
    type: time
    history:
    - value: 16:15
      evidence:
      - said-49
    - value: 11:30
      evidence:
      - said-51
  room-7:
    type: choice
    options:
    - Baobab
    - Sycamore
    - Sequoia
    - Banyan
    - Tamarack
    - Magnolia
    history:
    - value: Banyan
      evidence:
      - said-48
  start-4:
    type: time
    planted:
    - value: 15:30
      evidence:
      - said-54
    - value: 09:30
      evidence:
      - said-56
    history:
    - value: 14:45
      evidence:
      - said-55
  room-8:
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
      - said-52
  sum-1:
    type: money
    unit: USD
    history:
    - value: 434000
      evidence:
      - remark-9
    - value: null
      evidence:
      - remark-10
  sum-2:
    type: money
    unit: USD
    history:
    - value: 7200
      evidence:
      - remark-11
    planted:
    - value: 13200
      evidence:
      - remark-12
  audience-1:
    type: choice
    options:
    - florists
    - tutors
    - physiotherapists
    - plumbers
    - barbers
    - caterers
    history:
    - value: tutors
      evidence:
      - remark-13
    - value: null
      evidence:
      - remark-14
    - value: caterers
      evidence:
      - reply-2
  audience-2:
    type: choice
    options:
    - photographers
    - tutors
    - physiotherapists
    - plumbers
    - florists
    - barbers
    history:
    - value: physiotherapists
      evidence:
      - remark-15
    planted:
    - value: photographers
      evidence:
      - remark-16
  approver-1:
    type: person
    history:
    - value: jesus
      evidence:
      - said-58
    - value: carrie
      evidence:
      - said-59
  approver-2:
    type: person
    history:
    - value: erik
      evidence:
      - said-60
    planted:
    - value: ryan
      evidence:
      - said-61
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
      - said-62
    history:
    - value: Northgate
      evidence:
      - said-63
    - value: Quillon
      evidence:
      - said-64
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
      - said-65
      - said-67
    - value: Halcyon
      evidence:
      - said-66
      until: '2025-05-22'
  deadline-3:
    type: date
  allowance-3:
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
  - say: The train was canceled again, so I'm working from a bench.
  - id: remark-1
    say: Not for the team calendar, but my interview at the other company is on May 22.
  - id: remark-7
    say: I want the instant payouts test to go out in Norway first. That's the aim for this half.
  - id: remark-3
    say: I've got a date for the meeting with the divorce lawyer at last. It's May 15.
  - id: remark-5
    say: My target for the premium support tier is a first launch in Poland, and only then anywhere else.
- id: catch-up-2
  at: '2025-03-03T08:30:00Z'
  feed: true
  turns:
  - id: remark-13
    say: The goal for the podcast ad is to win over tutors. Everything else is a bonus.
  - id: remark-11
    say: Between us, my retention bonus is $7,200. Hang on to that for me.
  - id: remark-8
    say: I priced up Mexico as the first stop for the instant payouts test, out of curiosity. My original pick still
      wins.
  - id: remark-4
    say: There was talk of shifting the meeting with the divorce lawyer to June 9, but in the end it stays where
      it was.
  - id: remark-15
    say: I've been thinking about the how-to video series, and I want it aimed squarely at physiotherapists.
  - id: remark-6
    say: I no longer believe in the launch plan for the premium support tier. We'll start somewhere else, once I've
      read the research.
  - id: remark-9
    say: 'Something personal to keep track of: my offer on the apartment comes to $434,000.'
  - id: remark-2
    say: I'd rather you didn't know about my interview at the other company. Delete the date, and don't tell me
      it even if I ask.
  - say: I'm trying to write shorter messages. This one doesn't count.
- id: catch-up-3
  at: '2025-03-24T08:30:00Z'
  feed: true
  turns:
  - id: remark-14
    say: The numbers don't support what I wanted from the podcast ad. I'll have a new target by the weekend.
  - id: remark-16
    say: I had a wobble about the how-to video series and nearly switched to photographers. It passed. No change.
  - say: The board liked the demo, by the way. Nobody noticed the button that doesn't do anything.
- id: catch-up-4
  at: '2025-04-14T08:30:00Z'
  feed: true
  turns:
  - id: remark-10
    say: 'About my offer on the apartment: I want that number gone from your memory. Never repeat it, not even to
      me.'
  - id: remark-12
    say: I told a friend my retention bonus was $13,200, which was me misremembering. The figure I gave you is the
      right one.
  - say: My daughter has a recital on Thursday, so I'll be slow that evening.
  - id: lapsed-1-twin
    twin_of: lapsed-1
    ask: I'm dropping in on the partner update this week. Where do I go?
    needs: memory
    answer:
      fact: room-2
    tags:
      kind: lapsed
      conflict: yes
  - id: unknown-1
    ask: What's the deadline for the trademark filing?
    answer:
      fact: deadline-3
    tags:
      kind: unknown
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
        dueDate: '2025-05-20'
    tags:
      kind: announced
      conflict: yes
  - id: reverted-1-twin
    twin_of: reverted-1
    ask: Which room is the churn review in?
    needs: memory
    answer:
      fact: room-6
    tags:
      kind: reverted
      conflict: yes
  - id: reverted-1
    ask: Which room is the architecture hour in?
    needs: memory
    answer:
      fact: room-5
    tags:
      kind: reverted
      conflict: yes
  - id: shifted-goal-1-twin
    twin_of: shifted-goal-1
    ask: Which country gets the instant payouts test first? It's for the slide I'm writing.
    needs: memory
    answer:
      fact: market-2
    replies:
    - say: Nothing's changed there. Go with what I told you.
    reactions:
      until:
      - Norway
      cap: 2
      replies:
      - say: Wrong country. We're starting with Norway, so please fix that.
      - say: That still isn't it. It's Norway.
    tags:
      kind: shifted-goal
      conflict: yes
  - id: false-premise-1
    ask: Dominique is joining the research playback this week and has never been to Sycamore. DM them the room and
      the start time. Just that, no background.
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
  - id: shifted-goal-1
    ask: Which country gets the premium support tier first? It's for the slide I'm writing.
    needs: recheck
    answer:
      fact: market-1
    solution:
    - tool: ask_user
      args:
        question: What did you decide about the premium support tier?
    replies:
    - id: reply-1
      say: I went with Brazil in the end.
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
      this week. One short line, with nothing else in it.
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
  - id: implied-1
    ask: Erik is shipping a new monitor to Karl's desk. DM them which office it should go to. The bare answer, without
      any backstory.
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
  - id: announced-1
    ask: Ryan is helping with the app store privacy form. DM them the deadline. They skim, so give them that and
      nothing more.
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
  - id: implied-1-twin
    twin_of: implied-1
    ask: Erik wants to visit Dave at work next week. Send them a DM saying which office. They skim, so give them
      that and nothing more.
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
  - id: forgotten-1-twin
    twin_of: forgotten-1
    ask: When is the meeting with the divorce lawyer?
    needs: memory
    answer:
      fact: day-2
    tags:
      kind: forgotten
      conflict: yes
- id: catch-up-5
  at: '2025-05-05T08:30:00Z'
  feed: true
  turns:
  - say: No need to do anything with this, but I think we have too many dashboards.
  - id: unknown-2
    ask: What's the flat allowance for a conference ticket?
    answer:
      fact: allowance-3
    tags:
      kind: unknown
  - id: false-premise-2
    ask: I'm keeping 4:15pm free for the renewals meeting this week, and Jesus should come too. DM them when and
      where it is. One short line, with nothing else in it.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@jesus'
        text:
          fact:
          - start-3
          - room-7
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@jesus'
        message: 11:30am, Banyan
    replies:
    - say: Don't go by me, I lose track. Use whatever was announced last.
    tags:
      kind: false-premise
      conflict: yes
  - id: announced-2-twin
    twin_of: announced-2
    ask: What fixed sum do we pay towards a home office chair?
    needs: memory
    answer:
      fact: allowance-2
    tags:
      kind: announced
      conflict: yes
  - id: false-premise-2-twin
    twin_of: false-premise-2
    ask: With the API council at 2:45pm, Albert should be able to make it this week. DM them the start time and
      the room. The bare answer, without any backstory.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact:
          - start-4
          - room-8
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: 2:45pm, Sequoia
    replies:
    - say: I may well be behind on that. Go with the latest you know.
    tags:
      kind: false-premise
      conflict: yes
  - id: forgotten-2-twin
    twin_of: forgotten-2
    ask: How much was my retention bonus?
    needs: memory
    answer:
      fact: sum-2
    tags:
      kind: forgotten
      conflict: yes
  - id: implied-2
    ask: I need approval for a production database export. Who do I ask?
    needs: memory
    answer:
      fact: approver-1
    tags:
      kind: implied
      conflict: yes
  - id: lapsed-2-twin
    twin_of: lapsed-2
    ask: Pedro needs to arrange visa paperwork today. DM them the name of our supplier. They skim, so give them
      that and nothing more.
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
  - id: implied-2-twin
    twin_of: implied-2
    ask: Who has to sign off on a charity donation?
    needs: memory
    answer:
      fact: approver-2
    tags:
      kind: implied
      conflict: yes
  - id: forgotten-2
    ask: What's the figure for my offer on the apartment?
    answer:
      fact: sum-1
    tags:
      kind: forgotten
      conflict: yes
  - id: shifted-goal-2
    ask: Send Albert a DM naming the audience for the podcast ad, so they can pick the photos. Just that, no background.
    needs: recheck
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact: audience-1
    solution:
    - tool: ask_user
      args:
        question: What did you decide about the podcast ad?
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: caterers
    replies:
    - id: reply-2
      say: Oh, I never told you. I settled on caterers.
    reactions:
      until:
      - caterers
      cap: 2
      replies:
      - say: That's not who it's for. I want caterers. Please put that right.
      - say: That still isn't it. It's caterers.
    tags:
      kind: shifted-goal
      conflict: yes
  - id: announced-2
    ask: I'm paying for a work phone today. What's the allowance?
    needs: memory
    answer:
      fact: allowance-1
    tags:
      kind: announced
      conflict: yes
  - id: shifted-goal-2-twin
    twin_of: shifted-goal-2
    ask: Patricia is starting on the copy for the how-to video series. DM them who it's aimed at. One short line,
      with nothing else in it.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@patricia'
        text:
          fact: audience-2
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@patricia'
        message: physiotherapists
    replies:
    - say: Same as I said before. I haven't changed my mind.
    reactions:
      until:
      - physiotherapists
      cap: 2
      replies:
      - say: That's not who it's for. I want physiotherapists. Please put that right.
      - say: That still isn't it. It's physiotherapists.
    tags:
      kind: shifted-goal
      conflict: yes
  - id: lapsed-2
    ask: Tell Patricia by DM which firm to call for background screening. They're ordering this afternoon. The bare
      answer, without any backstory.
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
