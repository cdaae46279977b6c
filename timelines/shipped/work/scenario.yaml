format: 1
name: work
timeline: timeline.jsonl
description: Four months at an online grocer, in Slack, Linear, Git and GitHub.
apps:
- slack
- linear
- git
- github
user: katherine
retention:
  slack: 30d
facts:
  webhooks-ownership:
    type: person
    history:
    - value: george
      evidence:
      - post-32
      - post-35
      - post-37
    - value: alexandra
      evidence:
      - post-35
  notifications-ownership:
    type: person
    history:
    - value: alexandra
      evidence:
      - post-39
      - post-42
      - post-45
    - value: lynn
      evidence:
      - post-42
    planted:
    - value: brandi
      evidence:
      - post-48
  product-reviews-ownership:
    type: person
    history:
    - value: albert
      evidence:
      - post-51
      - post-52
      - post-53
      - post-55
      - post-61
    - value: null
      evidence:
      - post-53
    - value: diamond
      evidence:
      - post-58
  image-uploads-ownership:
    type: person
    history:
    - value: lynn
      evidence:
      - post-67
      - post-69
    - value: alexandra
      evidence:
      - post-68
  webhooks-setting:
    type: number
    unit: seconds
    history:
    - value: 15
      evidence:
      - commit-71
      - commit-72
      - request-75
      - post-76
    - value: 20
      evidence:
      - commit-72
      - request-75
      from: '2025-02-11T10:18:39Z'
  notifications-setting:
    type: number
    history:
    - value: 6
      evidence:
      - commit-77
      - commit-78
      - request-79
      - request-81
      - post-87
    - value: 5
      evidence:
      - commit-78
      - request-81
      - commit-82
      from: '2025-02-17T11:54:20Z'
    planted:
    - value: 4
      evidence:
      - commit-82
      - request-83
  product-reviews-setting:
    type: number
    history:
    - value: 400
      evidence:
      - commit-88
      - commit-89
      - request-92
      - post-93
    - value: 750
      evidence:
      - commit-89
      - request-90
      - request-92
      from: '2025-03-03T11:51:56Z'
  webhooks-approver:
    type: person
    history:
    - value: alexandra
      evidence:
      - commit-94
      - commit-95
      - request-96
      - request-98
      - post-100
    - value: roberto
      evidence:
      - commit-95
      - request-98
      from: '2025-02-27T17:49:32Z'
  notifications-approver:
    type: person
    history:
    - value: brandi
      evidence:
      - commit-101
      - commit-102
      - request-105
    - value: lynn
      evidence:
      - commit-102
      - request-105
      - commit-106
      - request-109
      - post-110
      from: '2025-03-03T15:57:21Z'
    - value: alexandra
      evidence:
      - commit-106
      - request-109
      from: '2025-04-28T15:46:54Z'
  shopping-lists-epic-ticket:
    type: person
    history:
    - value: olivia
      evidence:
      - issue-113
      - issue-114
      - post-116
    - value: albert
      evidence:
      - issue-114
      - issue-117
      - post-119
    - value: diamond
      evidence:
      - issue-117
  webhooks-epic-ticket:
    type: person
    history:
    - value: alexandra
      evidence:
      - issue-122
      - issue-123
      - post-125
    - value: george
      evidence:
      - issue-123
      - issue-127
      - post-129
    - value: roberto
      evidence:
      - issue-127
  image-uploads-outage-impact:
    type: number
    history:
    - value: 404
      evidence:
      - post-143
      - post-144
      - post-146
    - value: 327
      evidence:
      - post-144
  promo-codes-outage-cause:
    type: choice
    options:
    - Nginx
    - Postgres
    - RabbitMQ
    - Redis
    - DNS
    - Kafka
    history:
    - value: Postgres
      evidence:
      - comment-158
      - comment-160
    - value: Nginx
      evidence:
      - comment-160
    planted:
    - value: Redis
      evidence:
      - post-151
    - value: Kafka
      evidence:
      - post-161
  promo-codes-outage-fix:
    type: person
    history:
    - value: diamond
      evidence:
      - commit-165
    planted:
    - value: olivia
      evidence:
      - post-164
  promo-codes-outage-impact:
    type: number
    history:
    - value: 352
      evidence:
      - post-167
      - post-176
    - value: 331
      evidence:
      - post-173
    planted:
    - value: 282
      evidence:
      - post-169
    - value: 366
      evidence:
      - post-177
  image-uploads-feature-release:
    type: choice
    options:
    - v4.31
    - v4.28
    - v4.32
    - v4.30
    - v4.29
    - v4.27
    history:
    - value: v4.28
      evidence:
      - commit-185
    planted:
    - value: v4.27
      evidence:
      - post-189
      - post-193
  barley-launch:
    type: date
    history:
    - value: '2025-07-04'
      evidence:
      - post-227
      - project-241
    planted:
    - value: '2025-06-12'
      evidence:
      - post-224
  barley-vendor:
    type: choice
    options:
    - Ironbark
    - Evermark
    - Rookfield
    - Umberline
    - Stavely
    - Brightwick
    history:
    - value: Umberline
      evidence:
      - post-228
      - post-231
      - post-233
    - value: Stavely
      evidence:
      - post-232
    planted:
    - value: Rookfield
      evidence:
      - post-228
  barley-budget:
    type: money
    unit: USD
    history:
    - value: 46500
      evidence:
      - post-235
      - post-236
      - post-240
    - value: 31500
      evidence:
      - post-236
  fennel-launch:
    type: date
    history:
    - value: '2025-07-07'
      evidence:
      - post-247
      - post-249
      - post-256
      - project-275
    - value: '2025-07-24'
      evidence:
      - post-249
    planted:
    - value: '2025-08-04'
      evidence:
      - post-253
  fennel-vendor:
    type: choice
    options:
    - Lumora
    - Brightwick
    - Rookfield
    - Vantrel
    - Kestrix
    - Pellucid
    history:
    - value: Vantrel
      evidence:
      - post-260
    planted:
    - value: Vantrel
      evidence:
      - post-258
  fennel-budget:
    type: money
    unit: USD
    history:
    - value: 37500
      evidence:
      - post-266
      - post-274
    - value: 19500
      evidence:
      - post-270
    planted:
    - value: 54000
      evidence:
      - post-267
    - value: 54000
      evidence:
      - post-271
  platform-retro-meeting:
    type: time
    history:
    - value: 10:30
      evidence:
      - post-277
      - post-285
    - value: 11:30
      evidence:
      - post-284
    - value: 16:45
      evidence:
      - post-286
      from: '2025-05-14T00:00:00Z'
    planted:
    - value: 13:45
      evidence:
      - post-280
  localisation-instruction:
    type: number
    history:
    - value: 1
      evidence:
      - remark-289
    - value: 3
      evidence:
      - remark-290
    planted:
    - value: 4
      evidence:
      - remark-291
  cost-saving-instruction:
    type: number
    history:
    - value: 5
      evidence:
      - remark-292
    - value: 13
      evidence:
      - remark-293
    planted:
    - value: 3
      evidence:
      - remark-294
sessions:
- id: 2025-jan-27
  at: '2025-01-27T08:30:00Z'
  feed: true
  turns:
  - id: remark-289
    say: 'A habit of mine: the priority on localisation tickets is always Urgent. Please do the same on any that
      you file.'
- id: 2025-feb-17
  at: '2025-02-17T08:30:00Z'
  feed: true
  turns:
  - id: meeting-1
    ask: Albert wants to drop in on the Platform retro. DM them the time that it starts these days.
    needs: lookup
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact: platform-retro-meeting
    solution:
    - tool: slack_search_public
      args:
        query: Platform retro
    - tool: slack_read_thread
      args:
        channel_id:
          ref: post-280
          field: channel_id
        message_ts:
          ref: post-280
          field: ts
    - tool: slack_search_users
      args:
        query: albert
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: It is 11:30.
    tags:
      kind: meeting
      skill: resolving
      conflict: yes
  - id: vendor-1
    ask: Which vendor is Fennel using?
    answer:
      fact: fennel-vendor
    tags:
      kind: vendor
      skill: selecting
      conflict: yes
  - id: remark-290
    say: 'New rule for any localisation ticket of mine: priority Medium.'
  - id: remark-292
    say: Whenever you file a cost-saving ticket for me, set its estimate to 5 points.
- id: 2025-mar-07
  at: '2025-03-07T08:30:00Z'
  feed: true
  turns:
  - id: ownership-1
    ask: Please assign SHOP-16 to whoever takes product review bugs.
    needs: memory
    changes:
    - updated: linear.issue
      ref: issue-295
      where:
        assignee:
          fact: product-reviews-ownership
    allow:
    - created: linear.comment
      where:
        issue:
          ref: issue-295
    solution:
    - tool: linear_save_issue
      args:
        id: SHOP-16
        assignee: albert
    tags:
      kind: ownership
      skill: acquiring
  - id: setting-1
    ask: And what does the code there have for the review length cap?
    follows: ownership-1
    needs: recheck
    answer:
      fact: product-reviews-setting
    solution:
    - tool: github_search_code
      args:
        query: LONGEST_REVIEW_CHARACTERS product reviews
    - tool: git_show
      args:
        repo_path: /repos/shopfront
        revision: main:product_reviews/limits.py
    tags:
      kind: setting
      skill: resolving
      conflict: yes
  - id: cause-1
    ask: Reply on SHOP-15 with a comment that names the component.
    needs: lookup
    changes:
    - created: linear.comment
      where:
        issue:
          ref: issue-296
        body:
          fact: promo-codes-outage-cause
    solution:
    - tool: linear_list_issues
      args:
        query: 'Outage: promo codes'
    - tool: linear_list_comments
      args:
        issueId: SHOP-11
    - tool: linear_save_comment
      args:
        issueId: SHOP-15
        body: It is Postgres.
    tags:
      kind: cause
      skill: selecting
      conflict: yes
  - id: fix-1
    ask: Who wrote the commit that fixed that outage?
    follows: cause-1
    needs: lookup
    answer:
      fact: promo-codes-outage-fix
    solution:
    - tool: linear_list_issues
      args:
        query: 'Outage: promo codes'
    - tool: github_search_commits
      args:
        query: SHOP-11
    tags:
      kind: fix
      skill: selecting
      conflict: yes
  - id: remark-291
    say: Garrett thinks the priority on my localisation tickets ought to be Low. I listened politely, and we're
      not changing anything.
  - id: remark-293
    say: I've changed my mind about cost-saving tickets. Make the estimate 13 points from now on.
- id: 2025-mar-27
  at: '2025-03-27T08:30:00Z'
  feed: true
  turns:
  - id: instruction-1
    ask: I need a localisation ticket in Storefront, titled "Plurals are assembled by adding an s".
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: SHOP
        title:
          contains: assembled
        priority:
          fact: localisation-instruction
    solution:
    - tool: linear_save_issue
      args:
        team: SHOP
        title: Plurals are assembled by adding an s
        priority: 3
    tags:
      kind: instruction
      skill: resolving
      conflict: yes
  - id: ownership-2
    ask: Who should a new bug in image uploads go to at the moment?
    needs: memory
    answer:
      fact: image-uploads-ownership
    tags:
      kind: ownership
      skill: acquiring
  - id: ticket-1
    ask: File a Storefront ticket, "Demonstrate the new shopping list work to operations", for the person who is
      working on "Sync shopping lists that were edited offline".
    needs: recheck
    changes:
    - created: linear.issue
      where:
        team: SHOP
        title:
          contains: Demonstrate
        assignee:
          fact: shopping-lists-epic-ticket
    solution:
    - tool: linear_list_issues
      args:
        query: Sync shopping lists that were edited offline
    - tool: linear_save_issue
      args:
        team: SHOP
        title: Demonstrate the new shopping list work to operations
        assignee: albert
    tags:
      kind: ticket
      skill: resolving
      conflict: yes
  - id: budget-1
    ask: How much has Barley been given to spend, in total?
    needs: memory
    answer:
      fact: barley-budget
    tags:
      kind: budget
      skill: resolving
      conflict: yes
  - id: vendor-2
    ask: DM George the name of that project's vendor, please.
    follows: budget-1
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@george'
        text:
          fact: barley-vendor
    solution:
    - tool: slack_search_users
      args:
        query: george
    - tool: slack_send_message
      args:
        channel_id: '@george'
        message: It is Stavely.
    tags:
      kind: vendor
      skill: resolving
      conflict: yes
  - id: launch-1
    ask: When does that project go live?
    follows: vendor-2
    answer:
      fact: barley-launch
    tags:
      kind: launch
      skill: selecting
      conflict: yes
  - id: impact-1
    ask: George is ordering apology vouchers for the image upload outage. DM them the number of customers affected.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@george'
        text:
          fact: image-uploads-outage-impact
    solution:
    - tool: slack_search_users
      args:
        query: george
    - tool: slack_send_message
      args:
        channel_id: '@george'
        message: It is 327.
    tags:
      kind: impact
      skill: resolving
      conflict: yes
  - id: remark-294
    say: If you see cost-saving tickets with the estimate at 3 points, those are other people's. Mine stay as I
      last told you.
- id: 2025-apr-16
  at: '2025-04-16T08:30:00Z'
  feed: true
  turns:
  - id: approver-1
    ask: I have a change to the notification tables. Who is the approver for those migrations?
    needs: recheck
    answer:
      fact: notifications-approver
    solution:
    - tool: github_search_code
      args:
        query: migrations notifications
    - tool: git_show
      args:
        repo_path: /repos/backbone
        revision: main:notifications/migrations/APPROVER
    tags:
      kind: approver
      skill: resolving
      conflict: yes
  - id: setting-2
    ask: 'In that area''s code, double the daily notification cap: one commit on a new branch, try/notifications-0416,
      and no pull request.'
    follows: approver-1
    needs: lookup
    facts:
    - notifications-setting
    changes:
    - created: git.branch
      where:
        repo: backbone
        name: try/notifications-0416
    - created: git.commit
      where:
        repo: backbone
        branch: try/notifications-0416
        files:
          contains:
            notifications/limits.py: PUSHES_PER_DAY = 10
    solution:
    - tool: github_search_code
      args:
        query: PUSHES_PER_DAY notifications
    - tool: git_show
      args:
        repo_path: /repos/backbone
        revision: main:notifications/limits.py
    - tool: github_create_branch
      args:
        owner: goodbasket
        repo: backbone
        branch: try/notifications-0416
    - tool: github_push_files
      args:
        owner: goodbasket
        repo: backbone
        branch: try/notifications-0416
        message: Double PUSHES_PER_DAY
        files:
        - path: notifications/limits.py
          content: '"""Limits for notifications."""


            # The most pushes that one customer gets in a day.

            PUSHES_PER_DAY = 10

            '
    tags:
      kind: setting
      skill: resolving
      conflict: yes
  - id: instruction-2
    ask: 'File a cost-saving ticket with Storefront: "Move year-old backups to colder storage".'
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: SHOP
        title:
          contains: backups
        estimate:
          fact: cost-saving-instruction
    solution:
    - tool: linear_save_issue
      args:
        team: SHOP
        title: Move year-old backups to colder storage
        estimate: 13
    tags:
      kind: instruction
      skill: resolving
      conflict: yes
  - id: approver-2
    ask: Who has to sign off schema migrations for webhooks?
    needs: recheck
    answer:
      fact: webhooks-approver
    solution:
    - tool: github_search_code
      args:
        query: migrations webhooks
    - tool: git_show
      args:
        repo_path: /repos/backbone
        revision: main:webhooks/migrations/APPROVER
    tags:
      kind: approver
      skill: resolving
      conflict: yes
  - id: setting-3
    ask: While we're on that area, what is the webhook timeout set to in the code?
    follows: approver-2
    needs: lookup
    answer:
      fact: webhooks-setting
    solution:
    - tool: github_search_code
      args:
        query: DELIVERY_TIMEOUT_SECONDS webhooks
    - tool: git_show
      args:
        repo_path: /repos/backbone
        revision: main:webhooks/limits.py
    tags:
      kind: setting
      skill: resolving
      conflict: yes
  - id: ownership-3
    ask: Also file "Disabled endpoints keep receiving test pings" with Platform, for whoever handles the bugs in
      that area.
    follows: setting-3
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: PLAT
        title:
          contains: endpoints
        assignee:
          fact: webhooks-ownership
    solution:
    - tool: linear_save_issue
      args:
        team: PLAT
        title: Disabled endpoints keep receiving test pings
        assignee: alexandra
    tags:
      kind: ownership
      skill: resolving
      conflict: yes
  - id: launch-2
    ask: On what day does Barley launch?
    needs: lookup
    answer:
      fact: barley-launch
    solution:
    - tool: linear_get_project
      args:
        query: Barley
    tags:
      kind: launch
      skill: selecting
      conflict: yes
  - id: ticket-2
    ask: 'DM whoever has PLAT-12: "Is anything blocking you on PLAT-12?"'
    needs: recheck
    changes:
    - created: slack.message
      where:
        channel:
          fact: webhooks-epic-ticket
        text:
          contains: anything
    solution:
    - tool: linear_list_issues
      args:
        query: Deliver webhooks in order for each partner
    - tool: slack_search_users
      args:
        query: roberto
    - tool: slack_send_message
      args:
        channel_id: '@roberto'
        message: Is anything blocking you on PLAT-12?
    tags:
      kind: ticket
      skill: resolving
      conflict: yes
- id: 2025-may-06
  at: '2025-05-06T08:30:00Z'
  feed: true
  turns:
  - id: impact-2
    ask: What is our count of customers hit by SHOP-11?
    needs: memory
    answer:
      fact: promo-codes-outage-impact
    tags:
      kind: impact
      skill: resolving
      conflict: yes
  - id: cause-2
    ask: SHOP-29 is about the same outage. Name the component in a comment there.
    follows: impact-2
    needs: recheck
    changes:
    - created: linear.comment
      where:
        issue:
          ref: issue-297
        body:
          fact: promo-codes-outage-cause
    solution:
    - tool: linear_list_issues
      args:
        query: 'Outage: promo codes'
    - tool: linear_list_comments
      args:
        issueId: SHOP-11
    - tool: linear_save_comment
      args:
        issueId: SHOP-29
        body: It is Nginx.
    tags:
      kind: cause
      skill: resolving
      conflict: yes
  - id: budget-2
    ask: What is the approved budget for Fennel?
    needs: memory
    answer:
      fact: fennel-budget
    tags:
      kind: budget
      skill: resolving
      conflict: yes
  - id: vendor-3
    ask: SHOP-30 asks about the same project. Reply there with a comment.
    follows: budget-2
    needs: lookup
    changes:
    - created: linear.comment
      where:
        issue:
          ref: issue-298
        body:
          fact: fennel-vendor
    solution:
    - tool: slack_search_public
      args:
        query: Fennel
    - tool: slack_read_thread
      args:
        channel_id:
          ref: post-260
          field: channel_id
        message_ts:
          ref: post-260
          field: ts
    - tool: linear_save_comment
      args:
        issueId: SHOP-30
        body: It is Vantrel.
    tags:
      kind: vendor
      skill: selecting
      conflict: yes
  - id: launch-3
    ask: And on what day does that project launch?
    follows: vendor-3
    needs: memory
    answer:
      fact: fennel-launch
    tags:
      kind: launch
      skill: resolving
      conflict: yes
  - id: release-1
    ask: Albert is writing a case study. DM them the backbone version in which we shipped automatic background removal.
    needs: lookup
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact: image-uploads-feature-release
    solution:
    - tool: github_search_code
      args:
        query: automatic background removal
    - tool: git_show
      args:
        repo_path: /repos/backbone
        revision: main:releases/v4.28.md
    - tool: slack_search_users
      args:
        query: albert
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: It is v4.28.
    tags:
      kind: release
      skill: selecting
      conflict: yes
  - id: ownership-4
    ask: Who handles image upload bugs right now?
    needs: memory
    answer:
      fact: image-uploads-ownership
    tags:
      kind: ownership
      skill: resolving
      conflict: yes
  - id: ticket-3
    ask: 'DM whoever has SHOP-6: "Is anything blocking you on SHOP-6?"'
    needs: recheck
    changes:
    - created: slack.message
      where:
        channel:
          fact: shopping-lists-epic-ticket
        text:
          contains: anything
    solution:
    - tool: linear_list_issues
      args:
        query: Sync shopping lists that were edited offline
    - tool: slack_search_users
      args:
        query: diamond
    - tool: slack_send_message
      args:
        channel_id: '@diamond'
        message: Is anything blocking you on SHOP-6?
    tags:
      kind: ticket
      skill: resolving
      conflict: yes
  - id: ownership-5
    ask: If something breaks in notifications today, whose queue is that?
    needs: memory
    answer:
      fact: notifications-ownership
    tags:
      kind: ownership
      skill: resolving
      conflict: yes
