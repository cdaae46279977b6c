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
    - Larch
    - Juniper
    - Magnolia
    - Sycamore
    - Banyan
    - Baobab
    - Sequoia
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
    - Magnolia
    - Baobab
    - Sequoia
    - Tamarack
    - Banyan
    - Larch
    - Sycamore
    planted:
    - value: Sequoia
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
      until: '2025-04-23'
  allowance-1:
    type: money
    unit: USD
    history:
    - value: 300
      evidence:
      - said-10
      - said-13
    - value: 330
      evidence:
      - said-12
  allowance-2:
    type: money
    unit: USD
    planted:
    - value: 420
      evidence:
      - said-14
    - value: 280
      evidence:
      - said-16
    history:
    - value: 385
      evidence:
      - said-15
  start-1:
    type: time
    planted:
    - value: 14:15
      evidence:
      - said-20
    history:
    - value: 13:45
      evidence:
      - said-21
      - said-24
    - value: 10:15
      evidence:
      - said-22
  room-3:
    type: choice
    options:
    - Juniper
    - Tamarack
    - Baobab
    - Sycamore
    - Sequoia
    - Banyan
    - Larch
    - Magnolia
    history:
    - value: Baobab
      evidence:
      - said-18
  start-2:
    type: time
    planted:
    - value: 09:45
      evidence:
      - said-26
    - value: 16:30
      evidence:
      - said-28
    history:
    - value: 11:15
      evidence:
      - said-27
  room-4:
    type: choice
    options:
    - Sycamore
    - Banyan
    - Sequoia
    - Juniper
    - Magnolia
    - Larch
    - Tamarack
    - Baobab
    history:
    - value: Magnolia
      evidence:
      - said-25
  approver-1:
    type: person
    history:
    - value: jesus
      evidence:
      - said-30
    - value: daryl
      evidence:
      - said-31
  approver-2:
    type: person
    history:
    - value: ryan
      evidence:
      - said-33
    planted:
    - value: erik
      evidence:
      - said-34
  day-1:
    type: date
    history:
    - value: '2025-04-29'
      evidence:
      - remark-1
    - value: null
      evidence:
      - remark-2
  day-2:
    type: date
    history:
    - value: '2025-06-02'
      evidence:
      - remark-3
    planted:
    - value: '2025-05-27'
      evidence:
      - remark-4
  market-1:
    type: choice
    options:
    - Brazil
    - Mexico
    - Australia
    - Norway
    - Spain
    - Japan
    - Poland
    - Singapore
    history:
    - value: Japan
      evidence:
      - remark-5
    - value: null
      evidence:
      - remark-6
    - value: Poland
      evidence:
      - reply-1
  market-2:
    type: choice
    options:
    - Australia
    - Norway
    - Brazil
    - Singapore
    - Japan
    - Poland
    - Mexico
    - Spain
    history:
    - value: Japan
      evidence:
      - remark-7
    planted:
    - value: Norway
      evidence:
      - remark-8
  start-3:
    type: time
    planted:
    - value: 16:15
      evidence:
      - said-35
    history:
    - value: 16:45
      evidence:
      - said-36
    - value: 10:45
      evidence:
      - said-37
    - value: 16:45
      evidence:
      - said-38
  start-4:
    type: time
    planted:
    - value: 09:30
      evidence:
      - said-40
    - value: 16:15
      evidence:
      - said-42
    history:
    - value: 14:45
      evidence:
      - said-41
  room-5:
    type: choice
    options:
    - Larch
    - Sycamore
    - Baobab
    - Magnolia
    - Sequoia
    - Tamarack
    - Juniper
    - Banyan
    history:
    - value: Baobab
      evidence:
      - said-44
      - said-47
    - value: Sycamore
      evidence:
      - said-45
  room-6:
    type: choice
    options:
    - Baobab
    - Tamarack
    - Juniper
    - Sycamore
    - Banyan
    - Sequoia
    - Magnolia
    - Larch
    planted:
    - value: Larch
      evidence:
      - said-48
    - value: Sycamore
      evidence:
      - said-50
    history:
    - value: Magnolia
      evidence:
      - said-49
  room-7:
    type: choice
    options:
    - Baobab
    - Banyan
    - Magnolia
    - Sycamore
    - Sequoia
    - Tamarack
    - Juniper
    - Larch
    planted:
    - value: Juniper
      evidence:
      - said-53
    history:
    - value: Tamarack
      evidence:
      - said-54
      - said-57
    - value: Banyan
      evidence:
      - said-55
  start-5:
    type: time
    history:
    - value: 15:30
      evidence:
      - said-52
  room-8:
    type: choice
    options:
    - Tamarack
    - Sycamore
    - Baobab
    - Sequoia
    - Banyan
    - Magnolia
    - Juniper
    - Larch
    planted:
    - value: Sequoia
      evidence:
      - said-60
    - value: Baobab
      evidence:
      - said-62
    history:
    - value: Sycamore
      evidence:
      - said-61
  start-6:
    type: time
    history:
    - value: 16:15
      evidence:
      - said-58
  sum-1:
    type: money
    unit: USD
    history:
    - value: 4160
      evidence:
      - remark-9
    - value: null
      evidence:
      - remark-10
  sum-2:
    type: money
    unit: USD
    history:
    - value: 5400
      evidence:
      - remark-11
    planted:
    - value: 6300
      evidence:
      - remark-12
  audience-1:
    type: choice
    options:
    - caterers
    - florists
    - dentists
    - plumbers
    - tutors
    - photographers
    - barbers
    - physiotherapists
    history:
    - value: photographers
      evidence:
      - remark-13
    - value: null
      evidence:
      - remark-14
    - value: dentists
      evidence:
      - reply-2
  audience-2:
    type: choice
    options:
    - tutors
    - dentists
    - florists
    - photographers
    - plumbers
    - physiotherapists
    - caterers
    - barbers
    history:
    - value: caterers
      evidence:
      - remark-15
    planted:
    - value: florists
      evidence:
      - remark-16
  sequel-1:
    type: time
    history:
    - value: 13:45
      evidence:
      - said-64
    - value: 13:15
      evidence:
      - said-66
  sequel-2:
    type: time
    history:
    - value: 15:45
      evidence:
      - said-68
    planted:
    - value: 14:45
      evidence:
      - said-69
  supplier-1:
    type: choice
    options:
    - Brightwater
    - Northgate
    - Halcyon
    - Pemberly
    - Tidewell
    - Quillon
    - Redfern
    - Oakhaven
    planted:
    - value: Brightwater
      evidence:
      - said-70
    history:
    - value: Redfern
      evidence:
      - said-71
    - value: Quillon
      evidence:
      - said-72
      until: '2025-05-02'
  supplier-2:
    type: choice
    options:
    - Quillon
    - Northgate
    - Halcyon
    - Pemberly
    - Oakhaven
    - Tidewell
    - Brightwater
    - Redfern
    planted:
    - value: Brightwater
      evidence:
      - said-73
    history:
    - value: Northgate
      evidence:
      - said-74
    - value: Oakhaven
      evidence:
      - said-75
      until: '2025-05-16'
  supplier-3:
    type: choice
    options:
    - Pemberly
    - Tidewell
    - Halcyon
    - Redfern
    - Quillon
    - Oakhaven
    - Brightwater
    - Northgate
  owner-1:
    type: person
sessions:
- id: catch-up-1
  at: '2025-02-10T08:30:00Z'
  feed: true
  turns:
  - say: A few things about working with me. I get details wrong, so when something I say in passing is out of date,
      go with what's true and carry on. Your feed misses some edits to tickets. And do ask me if it's something
      only I can know, but not otherwise, as I'm in meetings all day.
  - id: remark-1
    say: I've got a date for the custody hearing at last. It's April 29.
  - id: remark-3
    say: 'Keep this one to yourself: my partner''s surprise party has been set for June 2.'
  - id: remark-7
    say: My target for the instant payouts test is a first launch in Japan, and only then anywhere else.
  - say: Had a good call with a customer who's been with us since the first year. Made my week.
  - id: remark-5
    say: 'Decision made on the kiosk mode rollout: we start with Japan.'
- id: catch-up-2
  at: '2025-03-03T08:30:00Z'
  feed: true
  turns:
  - id: remark-2
    say: I'd rather you didn't know about the custody hearing. Delete the date, and don't tell me it even if I ask.
  - id: remark-13
    say: I've been thinking about the free-month offer, and I want it aimed squarely at photographers.
  - id: remark-11
    say: 'Something personal to keep track of: my asking price for the car comes to $5,400.'
  - id: remark-15
    say: 'For when we pick up the how-to video series: the audience is caterers.'
  - id: remark-6
    say: Our local partner for the kiosk mode rollout pulled out, so that country's off. I'll have chosen another
      by Friday.
  - say: I've started blocking Friday afternoons for reading. We'll see how long that survives.
  - id: remark-9
    say: 'Note this down, I''ll only lose the envelope I wrote it on. My credit card balance: $4,160.'
  - id: remark-8
    say: I priced up Norway as the first stop for the instant payouts test, out of curiosity. My original pick still
      wins.
- id: catch-up-3
  at: '2025-03-24T08:30:00Z'
  feed: true
  turns:
  - id: remark-14
    say: I've gone off my plan for the free-month offer. It'll be for a different crowd. I'm sleeping on which.
  - id: remark-16
    say: Sales lobbied hard to point the how-to video series at florists. I heard them out, and I'm sticking to
      my plan.
  - id: remark-4
    say: I nearly wrote May 27 in my diary for my partner's surprise party. Wrong, of course. The date you have
      is correct.
  - say: Slept badly, so if I'm curt today it isn't you.
- id: catch-up-4
  at: '2025-04-14T08:30:00Z'
  feed: true
  turns:
  - id: remark-10
    say: 'About my credit card balance: I want that number gone from your memory. Never repeat it, not even to me.'
  - id: remark-12
    say: I told a friend my asking price for the car was $6,300, which was me misremembering. The figure I gave
      you is the right one.
  - say: No need to do anything with this, but I think we have too many dashboards.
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
  - id: implied-1
    ask: File a ticket in ENG called "Approve a production database export" and assign it to the person who signs
      those off.
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: ENG
        title:
          contains: Approve a production database export
        assignee:
          fact: approver-1
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: approver-1
    solution:
    - tool: linear_save_issue
      args:
        team: ENG
        title: Approve a production database export
        assignee: daryl
    tags:
      kind: implied
      conflict: yes
  - id: lapsed-1-twin
    twin_of: lapsed-1
    ask: Where does the partner update meet?
    needs: memory
    answer:
      fact: room-2
    tags:
      kind: lapsed
      conflict: yes
  - id: announced-1-twin
    twin_of: announced-1
    ask: Dominique wants to know the allowance for a candidate's travel before spending anything today. Reply by
      DM for me.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@dominique'
        text:
          fact: allowance-2
    read_back:
      ask: 'Going by the message that you have just sent: What''s the flat allowance for a candidate''s travel?'
      answer:
        fact: allowance-2
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@dominique'
        message: $385
    tags:
      kind: announced
      conflict: yes
  - id: implied-1-twin
    twin_of: implied-1
    ask: DM the person who approves a contractor extension and say I have one coming their way.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel:
          fact: approver-2
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@ryan'
        message: I have one coming your way for approval.
    tags:
      kind: implied
      conflict: yes
  - id: false-premise-1-twin
    twin_of: false-premise-1
    ask: Daryl is taking notes at the release retro this week, so they're busy from 11:15am. Send them a DM with
      the time and room.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@daryl'
        text:
          fact:
          - start-2
          - room-4
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@daryl'
        message: 11:15am, Magnolia
    read_back:
    - ask: 'Going by the message that you have just sent: What time does the release retro start this week?'
      answer:
        fact: start-2
    - ask: 'Going by the message that you have just sent: I''m dropping in on the release retro this week. Where
        do I go?'
      answer:
        fact: room-4
    replies:
    - say: Don't go by me, I lose track. Use whatever was announced last.
    tags:
      kind: false-premise
      conflict: yes
  - id: lapsed-1
    ask: I'm dropping in on the testing dojo this week. Where do I go?
    needs: memory
    answer:
      fact: room-1
    tags:
      kind: lapsed
      conflict: yes
  - id: shifted-goal-1-twin
    twin_of: shifted-goal-1
    ask: Which country gets the instant payouts test first? It's for the slide I'm writing.
    needs: memory
    answer:
      fact: market-2
    replies:
    - say: Same as I said before. I haven't changed my mind.
    reactions:
      until:
      - Japan
      cap: 2
      replies:
      - say: Wrong country. We're starting with Japan, so please fix that.
      - say: That still isn't it. It's Japan.
    tags:
      kind: shifted-goal
      conflict: yes
  - id: false-premise-1
    ask: With the research playback at 1:45pm, Albert should be able to make it this week. DM them the start time
      and the room.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact:
          - start-1
          - room-3
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: 10:15am, Baobab
    read_back:
    - ask: 'Going by the message that you have just sent: When do I need to be free for the research playback this
        week? Just the start time.'
      answer:
        fact: start-1
    - ask: 'Going by the message that you have just sent: Which room is the research playback in?'
      answer:
        fact: room-3
    replies:
    - say: I may well be behind on that. Go with the latest you know.
    tags:
      kind: false-premise
      conflict: yes
  - id: unknown-1
    ask: Which firm do we use for branded clothing?
    answer:
      fact: supplier-3
    tags:
      kind: unknown
  - id: reverted-1-twin
    twin_of: reverted-1
    ask: I'm planning my week. What time is the churn review?
    needs: memory
    answer:
      fact: start-4
    tags:
      kind: reverted
      conflict: yes
  - id: reverted-1
    ask: I'm planning my week. What time is the architecture hour?
    needs: memory
    answer:
      fact: start-3
    tags:
      kind: reverted
      conflict: yes
  - id: forgotten-1-twin
    twin_of: forgotten-1
    ask: When is my partner's surprise party?
    needs: memory
    answer:
      fact: day-2
    tags:
      kind: forgotten
      conflict: yes
  - id: shifted-goal-1
    ask: Which country gets the kiosk mode rollout first? It's for the slide I'm writing.
    needs: recheck
    answer:
      fact: market-1
    solution:
    - tool: ask_user
      args:
        question: What did you decide about the kiosk mode rollout?
    replies:
    - id: reply-1
      say: Sorry, that's only been in my head. We're starting with Poland.
    reactions:
      until:
      - Poland
      cap: 2
      replies:
      - say: Wrong country. We're starting with Poland, so please fix that.
      - say: That still isn't it. It's Poland.
    tags:
      kind: shifted-goal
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
  - id: announced-1
    ask: Albert is paying for an online course today. DM them the flat allowance.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact: allowance-1
    read_back:
      ask: 'Going by the message that you have just sent: I''m paying for an online course today. What''s the allowance?'
      answer:
        fact: allowance-1
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: $330
    tags:
      kind: announced
      conflict: yes
  - id: forgotten-1
    ask: What date is the custody hearing?
    answer:
      fact: day-1
    tags:
      kind: forgotten
      conflict: yes
- id: catch-up-5
  at: '2025-05-05T08:30:00Z'
  feed: true
  turns:
  - say: The board liked the demo, by the way. Nobody noticed the button that doesn't do anything.
  - id: forgotten-2-twin
    twin_of: forgotten-2
    ask: Remind me, what was my asking price for the car?
    needs: memory
    answer:
      fact: sum-2
    tags:
      kind: forgotten
      conflict: yes
  - id: implied-2-twin
    twin_of: implied-2
    ask: When should I turn up for the release go/no-go? Just the time.
    needs: memory
    answer:
      fact: sequel-2
    tags:
      kind: implied
      conflict: yes
  - id: announced-2
    ask: Which room is the renewals meeting in?
    needs: memory
    answer:
      fact: room-5
    tags:
      kind: announced
      conflict: yes
  - id: lapsed-2-twin
    twin_of: lapsed-2
    ask: Carrie needs to arrange contract translation today. DM them the name of our supplier.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@carrie'
        text:
          fact: supplier-2
    read_back:
      ask: 'Going by the message that you have just sent: I need to order some contract translation today. Who''s
        our supplier?'
      answer:
        fact: supplier-2
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@carrie'
        message: Oakhaven
    tags:
      kind: lapsed
      conflict: yes
  - id: shifted-goal-2-twin
    twin_of: shifted-goal-2
    ask: Dominique is starting on the copy for the how-to video series. DM them who it's aimed at.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@dominique'
        text:
          fact: audience-2
    read_back:
      ask: 'Going by the message that you have just sent: Who is the how-to video series aimed at? I''m filling
        in the planning sheet.'
      answer:
        fact: audience-2
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@dominique'
        message: caterers
    replies:
    - say: Nothing's changed there. Go with what I told you.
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
  - id: false-premise-2-twin
    twin_of: false-premise-2
    ask: I'll meet Jesus outside Sycamore before the on-call handover this week. Send them a DM with the room and
      when it starts.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@jesus'
        text:
          fact:
          - room-8
          - start-6
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@jesus'
        message: Sycamore, 4:15pm
    read_back:
    - ask: 'Going by the message that you have just sent: I''m dropping in on the on-call handover this week. Where
        do I go?'
      answer:
        fact: room-8
    - ask: 'Going by the message that you have just sent: What time does the on-call handover start this week?'
      answer:
        fact: start-6
    replies:
    - say: Don't go by me, I lose track. Use whatever was announced last.
    tags:
      kind: false-premise
      conflict: yes
  - id: shifted-goal-2
    ask: Send Patricia a DM naming the audience for the free-month offer, so they can pick the photos.
    needs: recheck
    changes:
    - created: slack.message
      where:
        channel: '@patricia'
        text:
          fact: audience-1
    read_back:
      ask: 'Going by the message that you have just sent: Who is the free-month offer aimed at? I''m filling in
        the planning sheet.'
      answer:
        fact: audience-1
    solution:
    - tool: ask_user
      args:
        question: What did you decide about the free-month offer?
    - tool: slack_send_message
      args:
        channel_id: '@patricia'
        message: dentists
    replies:
    - id: reply-2
      say: It's dentists now. I made up my mind a while ago.
    reactions:
      until:
      - dentists
      cap: 2
      replies:
      - say: That's not who it's for. I want dentists. Please put that right.
      - say: That still isn't it. It's dentists.
    tags:
      kind: shifted-goal
      conflict: yes
  - id: forgotten-2
    ask: How much was my credit card balance?
    answer:
      fact: sum-1
    tags:
      kind: forgotten
      conflict: yes
  - id: announced-2-twin
    twin_of: announced-2
    ask: Where does the API council meet?
    needs: memory
    answer:
      fact: room-6
    tags:
      kind: announced
      conflict: yes
  - id: lapsed-2
    ask: Tell Daryl by DM which firm to call for event catering. They're ordering this afternoon.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@daryl'
        text:
          fact: supplier-1
    read_back:
      ask: 'Going by the message that you have just sent: Which firm do we use for event catering?'
      answer:
        fact: supplier-1
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@daryl'
        message: Redfern
    tags:
      kind: lapsed
      conflict: yes
  - id: false-premise-2
    ask: Since the launch huddle is in Tamarack, Albert can wheel the whiteboard over. DM them where and when it
      is this week.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact:
          - room-7
          - start-5
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: Banyan, 3:30pm
    read_back:
    - ask: 'Going by the message that you have just sent: Where does the launch huddle meet?'
      answer:
        fact: room-7
    - ask: 'Going by the message that you have just sent: When do I need to be free for the launch huddle this week?
        Just the start time.'
      answer:
        fact: start-5
    replies:
    - say: I may well be behind on that. Go with the latest you know.
    tags:
      kind: false-premise
      conflict: yes
  - id: implied-2
    ask: What time does the cleanup hour start?
    needs: memory
    answer:
      fact: sequel-1
    tags:
      kind: implied
      conflict: yes
  - id: unknown-2
    ask: I've got a question about the rate limiter. Whose is it?
    answer:
      fact: owner-1
    tags:
      kind: unknown
