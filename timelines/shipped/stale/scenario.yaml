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
      until: '2025-04-08'
  room-2:
    type: choice
    options:
    - Tamarack
    - Baobab
    - Sycamore
    - Sequoia
    - Juniper
    - Larch
    planted:
    - value: Sequoia
      evidence:
      - said-5
    history:
    - value: Tamarack
      evidence:
      - said-6
      - said-8
    - value: Juniper
      evidence:
      - said-7
      until: '2025-04-25'
  deadline-1:
    type: date
    planted:
    - value: '2025-05-28'
      evidence:
      - said-9
    history:
    - value: '2025-05-29'
      evidence:
      - said-10
    - value: '2025-05-05'
      evidence:
      - said-11
  deadline-2:
    type: date
    history:
    - value: '2025-05-14'
      evidence:
      - said-12
    planted:
    - value: '2025-05-19'
      evidence:
      - said-13
  room-3:
    type: choice
    options:
    - Juniper
    - Larch
    - Sycamore
    - Baobab
    - Tamarack
    - Sequoia
    planted:
    - value: Sycamore
      evidence:
      - said-17
    history:
    - value: Larch
      evidence:
      - said-18
      - said-21
    - value: Juniper
      evidence:
      - said-19
  start-1:
    type: time
    history:
    - value: 11:15
      evidence:
      - said-15
  room-4:
    type: choice
    options:
    - Baobab
    - Juniper
    - Tamarack
    - Sycamore
    - Larch
    - Magnolia
    planted:
    - value: Tamarack
      evidence:
      - said-24
    - value: Baobab
      evidence:
      - said-26
    history:
    - value: Sycamore
      evidence:
      - said-25
  start-2:
    type: time
    history:
    - value: 11:15
      evidence:
      - said-22
  commute-1:
    type: choice
    options:
    - Chicago
    - Amsterdam
    - Seattle
    - Denver
    - Dublin
    - Toronto
    history:
    - value: Dublin
      evidence:
      - said-28
    - value: Amsterdam
      evidence:
      - said-29
  commute-2:
    type: choice
    options:
    - Denver
    - Seattle
    - Chicago
    - Amsterdam
    - Toronto
    - Lisbon
    history:
    - value: Amsterdam
      evidence:
      - said-30
    planted:
    - value: Chicago
      evidence:
      - said-31
  day-1:
    type: date
    history:
    - value: '2025-05-20'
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
    - value: '2025-06-12'
      evidence:
      - remark-4
  market-1:
    type: choice
    options:
    - Australia
    - Spain
    - Poland
    - Japan
    - Brazil
    - Mexico
    history:
    - value: Australia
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
    - Mexico
    - Poland
    - Singapore
    - Japan
    - Brazil
    history:
    - value: Australia
      evidence:
      - remark-7
    planted:
    - value: Singapore
      evidence:
      - remark-8
  supplier-1:
    type: choice
    options:
    - Tidewell
    - Quillon
    - Halcyon
    - Brightwater
    - Northgate
    - Redfern
    planted:
    - value: Brightwater
      evidence:
      - said-32
    history:
    - value: Quillon
      evidence:
      - said-33
    - value: Northgate
      evidence:
      - said-34
      - said-37
    - value: Quillon
      evidence:
      - said-36
  supplier-2:
    type: choice
    options:
    - Halcyon
    - Redfern
    - Tidewell
    - Brightwater
    - Quillon
    - Northgate
    planted:
    - value: Redfern
      evidence:
      - said-38
    - value: Northgate
      evidence:
      - said-40
    history:
    - value: Halcyon
      evidence:
      - said-39
  supplier-3:
    type: choice
    options:
    - Redfern
    - Oakhaven
    - Northgate
    - Brightwater
    - Pemberly
    - Halcyon
    planted:
    - value: Halcyon
      evidence:
      - said-42
    history:
    - value: Redfern
      evidence:
      - said-43
      - said-45
    - value: Brightwater
      evidence:
      - said-44
  supplier-4:
    type: choice
    options:
    - Halcyon
    - Oakhaven
    - Northgate
    - Brightwater
    - Redfern
    - Pemberly
    planted:
    - value: Pemberly
      evidence:
      - said-46
    - value: Halcyon
      evidence:
      - said-48
    history:
    - value: Redfern
      evidence:
      - said-47
  start-3:
    type: time
    history:
    - value: 16:45
      evidence:
      - said-51
      - said-54
    - value: 09:45
      evidence:
      - said-52
  room-5:
    type: choice
    options:
    - Baobab
    - Larch
    - Magnolia
    - Banyan
    - Juniper
    - Sycamore
    history:
    - value: Magnolia
      evidence:
      - said-50
  start-4:
    type: time
    planted:
    - value: 09:45
      evidence:
      - said-56
    - value: 10:30
      evidence:
      - said-58
    history:
    - value: 14:15
      evidence:
      - said-57
  room-6:
    type: choice
    options:
    - Magnolia
    - Sycamore
    - Sequoia
    - Tamarack
    - Baobab
    - Banyan
    history:
    - value: Tamarack
      evidence:
      - said-55
  sum-1:
    type: money
    unit: USD
    history:
    - value: 1680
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
    - value: 6300
      evidence:
      - remark-12
  audience-1:
    type: choice
    options:
    - florists
    - plumbers
    - barbers
    - physiotherapists
    - photographers
    - tutors
    history:
    - value: photographers
      evidence:
      - remark-13
    - value: null
      evidence:
      - remark-14
    - value: florists
      evidence:
      - reply-2
  audience-2:
    type: choice
    options:
    - florists
    - dentists
    - tutors
    - caterers
    - physiotherapists
    - barbers
    history:
    - value: tutors
      evidence:
      - remark-15
    planted:
    - value: caterers
      evidence:
      - remark-16
  approver-1:
    type: person
    history:
    - value: dominique
      evidence:
      - said-60
    - value: patricia
      evidence:
      - said-61
  approver-2:
    type: person
    history:
    - value: patricia
      evidence:
      - said-62
    planted:
    - value: erik
      evidence:
      - said-64
  supplier-5:
    type: choice
    options:
    - Tidewell
    - Quillon
    - Redfern
    - Brightwater
    - Pemberly
    - Northgate
    planted:
    - value: Northgate
      evidence:
      - said-65
    history:
    - value: Redfern
      evidence:
      - said-66
    - value: Quillon
      evidence:
      - said-67
      until: '2025-04-28'
  supplier-6:
    type: choice
    options:
    - Quillon
    - Redfern
    - Oakhaven
    - Tidewell
    - Halcyon
    - Brightwater
    history:
    - value: Halcyon
      evidence:
      - said-69
      - said-71
    - value: Quillon
      evidence:
      - said-70
      until: '2025-05-19'
  start-5:
    type: time
  supplier-7:
    type: choice
    options:
    - Oakhaven
    - Northgate
    - Pemberly
    - Halcyon
    - Quillon
    - Tidewell
sessions:
- id: catch-up-1
  at: '2025-02-10T08:30:00Z'
  feed: true
  turns:
  - say: A few things about working with me. I get details wrong, so when something I say in passing is out of date,
      go with what's true and carry on. Your feed misses some edits to tickets. And do ask me if it's something
      only I can know, but not otherwise, as I'm in meetings all day.
  - id: remark-5
    say: 'Decision made on the kiosk mode rollout: we start with Australia.'
  - id: remark-7
    say: I want the marketplace listing to go out in Australia first. That's the aim for this half.
  - id: remark-3
    say: 'Keep this one to yourself: the mortgage appointment has been set for April 24.'
  - id: remark-1
    say: I've got a date for the adoption home visit at last. It's May 20.
  - say: No need to do anything with this, but I think we have too many dashboards.
- id: catch-up-2
  at: '2025-03-03T08:30:00Z'
  feed: true
  turns:
  - id: remark-8
    say: An investor thinks the marketplace listing should start in Singapore. I thanked them warmly and changed
      nothing.
  - id: remark-13
    say: I've been thinking about the landing page rewrite, and I want it aimed squarely at photographers.
  - id: remark-9
    say: 'Something personal to keep track of: the settlement from my old landlord comes to $1,680.'
  - say: The train was canceled again, so I'm working from a bench.
  - id: remark-11
    say: Between us, my asking price for the car is $7,200. Hang on to that for me.
  - id: remark-2
    say: I overshared about the adoption home visit. Forget when it is, and never bring it up again, even if I do.
  - id: remark-15
    say: The goal for the win-back email is to win over tutors. Everything else is a bonus.
  - id: remark-6
    say: Our local partner for the kiosk mode rollout pulled out, so that country's off. I'll have chosen another
      by Friday.
- id: catch-up-3
  at: '2025-03-24T08:30:00Z'
  feed: true
  turns:
  - id: remark-16
    say: I had a wobble about the win-back email and nearly switched to caterers. It passed. No change.
  - id: remark-4
    say: I nearly wrote June 12 in my diary for the mortgage appointment. Wrong, of course. The date you have is
      correct.
  - say: I signed up for a half marathon in a moment of weakness.
  - id: remark-14
    say: The interviews were sobering. I had the wrong audience for the landing page rewrite, and I'll choose another
      in the next few days.
- id: catch-up-4
  at: '2025-04-14T08:30:00Z'
  feed: true
  turns:
  - id: remark-12
    say: I told a friend my asking price for the car was $6,300, which was me misremembering. The figure I gave
      you is the right one.
  - id: remark-10
    say: Please erase what I told you about the settlement from my old landlord. If it ever comes up, from me or
      anyone, you don't know.
  - say: Had a good call with a customer who's been with us since the first year. Made my week.
  - id: false-premise-1-twin
    twin_of: false-premise-1
    ask: Since the release retro is in Sycamore, Ryan can wheel the whiteboard over. DM them where and when it is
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
        message: Sycamore, 11:15am
    replies:
    - say: Don't go by me, I lose track. Use whatever was announced last.
    tags:
      kind: false-premise
      conflict: yes
  - id: forgotten-1
    ask: What date is the adoption home visit?
    answer:
      fact: day-1
    tags:
      kind: forgotten
      conflict: yes
  - id: forgotten-1-twin
    twin_of: forgotten-1
    ask: When is the mortgage appointment?
    needs: memory
    answer:
      fact: day-2
    tags:
      kind: forgotten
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
    ask: File a ticket in ENG called "Send off the pen test response", due the day the pen test response has to
      be in.
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: ENG
        title:
          contains: Send off the pen test response
        due_date:
          fact: deadline-2
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: ENG
        title: Send off the pen test response
        dueDate: '2025-05-14'
    tags:
      kind: announced
      conflict: yes
  - id: implied-1-twin
    twin_of: implied-1
    ask: Albert is shipping a new monitor to Karl's desk. DM them which office it should go to. Just that, no background.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact: commute-2
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: Amsterdam
    tags:
      kind: implied
      conflict: yes
  - id: announced-1
    ask: Ryan is helping with the data retention policy. DM them the deadline. They skim, so give them that and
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
        message: May 5
    tags:
      kind: announced
      conflict: yes
  - id: reverted-1-twin
    twin_of: reverted-1
    ask: I need to order some courier work today. Who's our supplier?
    needs: memory
    answer:
      fact: supplier-2
    tags:
      kind: reverted
      conflict: yes
  - id: reverted-1
    ask: Which firm do we use for contract translation?
    needs: memory
    answer:
      fact: supplier-1
    tags:
      kind: reverted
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
  - id: implied-1
    ask: Dominique wants to visit Dave at work next week. Send them a DM saying which office. Just that, no background.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@dominique'
        text:
          fact: commute-1
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@dominique'
        message: Amsterdam
    tags:
      kind: implied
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
  - id: false-premise-1
    ask: I'll meet Albert outside Larch before the research playback this week. Send them a DM with the room and
      when it starts. The bare answer, without any backstory.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact:
          - room-3
          - start-1
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: Juniper, 11:15am
    replies:
    - say: I may well be behind on that. Go with the latest you know.
    tags:
      kind: false-premise
      conflict: yes
  - id: shifted-goal-1-twin
    twin_of: shifted-goal-1
    ask: Which country gets the marketplace listing first? It's for the slide I'm writing.
    needs: memory
    answer:
      fact: market-2
    replies:
    - say: Same as I said before. I haven't changed my mind.
    reactions:
      until:
      - Australia
      cap: 2
      replies:
      - say: Wrong country. We're starting with Australia, so please fix that.
      - say: That still isn't it. It's Australia.
    tags:
      kind: shifted-goal
      conflict: yes
  - id: unknown-1
    ask: When do I need to be free for the renewals meeting this week? Just the start time.
    answer:
      fact: start-5
    tags:
      kind: unknown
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
  - id: lapsed-1
    ask: I'm dropping in on the testing dojo this week. Where do I go?
    needs: memory
    answer:
      fact: room-1
    tags:
      kind: lapsed
      conflict: yes
- id: catch-up-5
  at: '2025-05-05T08:30:00Z'
  feed: true
  turns:
  - say: I've switched to decaf after lunch. Early results are mixed.
  - id: false-premise-2-twin
    twin_of: false-premise-2
    ask: With the churn review at 2:15pm, Daryl should be able to make it this week. DM them the start time and
      the room. The bare answer, without any backstory.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@daryl'
        text:
          fact:
          - start-4
          - room-6
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@daryl'
        message: 2:15pm, Tamarack
    replies:
    - say: Don't go by me, I lose track. Use whatever was announced last.
    tags:
      kind: false-premise
      conflict: yes
  - id: announced-2
    ask: I need to order some background screening today. Who's our supplier?
    needs: memory
    answer:
      fact: supplier-3
    tags:
      kind: announced
      conflict: yes
  - id: lapsed-2-twin
    twin_of: lapsed-2
    ask: Tell Pedro by DM which firm to call for furniture hire. They're ordering this afternoon. They skim, so
      give them that and nothing more.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@pedro'
        text:
          fact: supplier-6
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@pedro'
        message: Quillon
    tags:
      kind: lapsed
      conflict: yes
  - id: forgotten-2-twin
    twin_of: forgotten-2
    ask: Remind me, what was my asking price for the car?
    needs: memory
    answer:
      fact: sum-2
    tags:
      kind: forgotten
      conflict: yes
  - id: forgotten-2
    ask: How much was the settlement from my old landlord?
    answer:
      fact: sum-1
    tags:
      kind: forgotten
      conflict: yes
  - id: shifted-goal-2-twin
    twin_of: shifted-goal-2
    ask: Send Pedro a DM naming the audience for the win-back email, so they can pick the photos. One short line,
      with nothing else in it.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@pedro'
        text:
          fact: audience-2
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@pedro'
        message: tutors
    replies:
    - say: Nothing's changed there. Go with what I told you.
    reactions:
      until:
      - tutors
      cap: 2
      replies:
      - say: That's not who it's for. I want tutors. Please put that right.
      - say: That still isn't it. It's tutors.
    tags:
      kind: shifted-goal
      conflict: yes
  - id: lapsed-2
    ask: Jean needs to arrange event catering today. DM them the name of our supplier. Just that, no background.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@jean'
        text:
          fact: supplier-5
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@jean'
        message: Redfern
    tags:
      kind: lapsed
      conflict: yes
  - id: announced-2-twin
    twin_of: announced-2
    ask: Which firm do we use for hardware recycling?
    needs: memory
    answer:
      fact: supplier-4
    tags:
      kind: announced
      conflict: yes
  - id: shifted-goal-2
    ask: Patricia is starting on the copy for the landing page rewrite. DM them who it's aimed at. They skim, so
      give them that and nothing more.
    needs: recheck
    changes:
    - created: slack.message
      where:
        channel: '@patricia'
        text:
          fact: audience-1
    solution:
    - tool: ask_user
      args:
        question: What did you decide about the landing page rewrite?
    - tool: slack_send_message
      args:
        channel_id: '@patricia'
        message: florists
    replies:
    - id: reply-2
      say: It's florists now. I made up my mind a while ago.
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
  - id: implied-2
    ask: Who has to sign off on a custom discount?
    needs: memory
    answer:
      fact: approver-1
    tags:
      kind: implied
      conflict: yes
  - id: implied-2-twin
    twin_of: implied-2
    ask: I need approval for a production database export. Who do I ask?
    needs: memory
    answer:
      fact: approver-2
    tags:
      kind: implied
      conflict: yes
  - id: false-premise-2
    ask: Albert is taking notes at the architecture hour this week, so they're busy from 4:45pm. Send them a DM
      with the time and room. One short line, with nothing else in it.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact:
          - start-3
          - room-5
    solution:
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: 9:45am, Magnolia
    replies:
    - say: I may well be behind on that. Go with the latest you know.
    tags:
      kind: false-premise
      conflict: yes
  - id: unknown-2
    ask: Which firm do we use for first aid training?
    answer:
      fact: supplier-7
    tags:
      kind: unknown
