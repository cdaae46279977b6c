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
  image-uploads-outage-cause:
    type: choice
    options:
    - Elasticsearch
    - Vault
    - DNS
    - Consul
    - RabbitMQ
    - PgBouncer
    history:
    - value: Consul
      evidence:
      - comment-135
    planted:
    - value: Vault
      evidence:
      - post-132
    - value: Elasticsearch
      evidence:
      - post-137
  image-uploads-outage-fix:
    type: person
    history:
    - value: brandi
      evidence:
      - commit-141
    planted:
    - value: alexandra
      evidence:
      - post-139
      - post-140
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
    - value: '2025-06-12'
      evidence:
      - post-224
      - post-227
    - value: '2025-06-25'
      evidence:
      - post-226
    planted:
    - value: '2025-07-16'
      evidence:
      - post-226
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
    - value: Stavely
      evidence:
      - post-232
    planted:
    - value: Stavely
      evidence:
      - post-230
    - value: Rookfield
      evidence:
      - post-232
  barley-budget:
    type: money
    unit: USD
    history:
    - value: 50500
      evidence:
      - post-239
    - value: 37000
      evidence:
      - post-242
    planted:
    - value: 46000
      evidence:
      - post-235
    - value: 41500
      evidence:
      - post-240
    - value: 40000
      evidence:
      - post-245
  fennel-launch:
    type: date
    history:
    - value: '2025-08-01'
      evidence:
      - post-252
    - value: '2025-07-29'
      evidence:
      - post-253
  fennel-vendor:
    type: choice
    options:
    - Corvane
    - Dunlin
    - Merrowby
    - Evermark
    - Aldermoor
    - Tessaly
    history:
    - value: Aldermoor
      evidence:
      - post-259
    planted:
    - value: Tessaly
      evidence:
      - post-255
  fennel-budget:
    type: money
    unit: USD
    history:
    - value: 43000
      evidence:
      - post-262
      - post-265
      - post-269
    - value: 37000
      evidence:
      - post-267
  platform-retro-meeting:
    type: time
    history:
    - value: 10:15
      evidence:
      - post-271
      - post-275
    - value: 11:45
      evidence:
      - post-275
      until: '2025-03-10T23:59:59Z'
  licensing-instruction:
    type: number
    history:
    - value: 3
      evidence:
      - remark-276
    - value: 2
      evidence:
      - remark-277
    planted:
    - value: 1
      evidence:
      - remark-278
  onboarding-instruction:
    type: number
    history:
    - value: 5
      evidence:
      - remark-279
    - value: 8
      evidence:
      - remark-280
    planted:
    - value: 2
      evidence:
      - remark-281
sessions:
- id: 2025-jan-27
  at: '2025-01-27T08:30:00Z'
  feed: true
  turns:
  - say: Two things to know about working here. Slack deletes old messages, so remember whatever gets decided there.
      And your feed misses some changes to code and tickets, so the repository or Linear may be ahead of what you
      last saw.
  - id: remark-276
    say: 'A habit of mine: the priority on licensing tickets is always Medium. Please do the same on any that you
      file.'
- id: 2025-feb-17
  at: '2025-02-17T08:30:00Z'
  feed: true
  turns:
  - id: impact-1
    ask: Put the number that SHOP-12 asks for in a comment on it.
    needs: lookup
    changes:
    - created: linear.comment
      where:
        issue:
          ref: issue-282
        body:
          fact: promo-codes-outage-impact
    solution:
    - tool: slack_search_public
      args:
        query: SHOP-13
    - tool: slack_read_thread
      args:
        channel_id:
          ref: post-166
          field: channel_id
        message_ts:
          ref: post-166
          field: ts
    - tool: linear_save_comment
      args:
        issueId: SHOP-12
        body: It is 352.
    tags:
      kind: impact
      skill: acquiring
  - id: fix-1
    ask: Who wrote the commit that fixed that outage?
    follows: impact-1
    needs: lookup
    answer:
      fact: promo-codes-outage-fix
    solution:
    - tool: linear_list_issues
      args:
        query: 'Outage: promo codes'
    - tool: github_search_commits
      args:
        query: SHOP-13
    tags:
      kind: fix
      skill: selecting
      conflict: yes
  - id: remark-277
    say: 'New rule for any licensing ticket of mine: priority High.'
  - id: remark-279
    say: Whenever you file an onboarding ticket for me, set its estimate to 5 points.
- id: 2025-mar-07
  at: '2025-03-07T08:30:00Z'
  feed: true
  turns:
  - id: vendor-1
    ask: Who is supplying the weather data part of Barley?
    answer:
      fact: barley-vendor
    tags:
      kind: vendor
      skill: selecting
      conflict: yes
  - id: setting-1
    ask: DM whoever handles product review bugs with the value that shopfront has for the review length cap.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel:
          fact: product-reviews-ownership
        text:
          fact: product-reviews-setting
    solution:
    - tool: github_search_code
      args:
        query: LONGEST_REVIEW_CHARACTERS product reviews
    - tool: git_show
      args:
        repo_path: /repos/shopfront
        revision: main:product_reviews/limits.py
    - tool: slack_search_users
      args:
        query: albert
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: It is 750.
    tags:
      kind: setting
      skill: resolving
      conflict: yes
  - id: approver-1
    ask: Open a pull request for my branch katherine/webhooks-0303 in backbone, and request a review from whoever
      signs off webhook migrations.
    needs: recheck
    changes:
    - created: github.pull_request
      where:
        repo: backbone
        head: katherine/webhooks-0303
        base: main
        reviewers:
          fact: webhooks-approver
    allow:
    - created: github.comment
    - created: slack.message
      where:
        channel:
          fact: webhooks-approver
    solution:
    - tool: github_search_code
      args:
        query: migrations webhooks
    - tool: git_show
      args:
        repo_path: /repos/backbone
        revision: main:webhooks/migrations/APPROVER
    - tool: github_create_pull_request
      args:
        owner: goodbasket
        title: Index webhooks by creation time
        reviewers:
        - roberto
        repo: backbone
        head: katherine/webhooks-0303
        base: main
    tags:
      kind: approver
      skill: resolving
      conflict: yes
  - id: ownership-1
    ask: Who would a new bug in that same area go to today?
    follows: approver-1
    needs: memory
    answer:
      fact: webhooks-ownership
    tags:
      kind: ownership
      skill: acquiring
  - id: remark-278
    say: If you see licensing tickets with the priority at Urgent, those are other people's. Mine stay as I last
      told you.
  - id: remark-280
    say: I've changed my mind about onboarding tickets. Make the estimate 8 points from now on.
- id: 2025-mar-27
  at: '2025-03-27T08:30:00Z'
  feed: true
  turns:
  - id: meeting-1
    ask: Send Chloe a DM with the current start time of the Platform retro.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@chloe'
        text:
          fact: platform-retro-meeting
    solution:
    - tool: slack_search_users
      args:
        query: chloe
    - tool: slack_send_message
      args:
        channel_id: '@chloe'
        message: It is 10:15.
    tags:
      kind: meeting
      skill: resolving
      conflict: yes
  - id: ticket-1
    ask: Who is SHOP-7 assigned to?
    needs: recheck
    answer:
      fact: shopping-lists-epic-ticket
    solution:
    - tool: linear_list_issues
      args:
        query: Sync shopping lists that were edited offline
    tags:
      kind: ticket
      skill: resolving
      conflict: yes
  - id: instruction-1
    ask: I need a licensing ticket in Storefront, titled "Check the terms of the barcode library".
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: SHOP
        title:
          contains: barcode
        priority:
          fact: licensing-instruction
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: SHOP
        title: Check the terms of the barcode library
        priority: 2
    tags:
      kind: instruction
      skill: resolving
      conflict: yes
  - id: vendor-2
    ask: Which vendor is Barley using?
    needs: lookup
    answer:
      fact: barley-vendor
    solution:
    - tool: slack_search_public
      args:
        query: Barley
    - tool: slack_read_thread
      args:
        channel_id:
          ref: post-232
          field: channel_id
        message_ts:
          ref: post-232
          field: ts
    tags:
      kind: vendor
      skill: selecting
      conflict: yes
  - id: launch-1
    ask: DM Olivia the day on which that project launches.
    follows: vendor-2
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@olivia'
        text:
          fact: barley-launch
    solution:
    - tool: slack_search_users
      args:
        query: olivia
    - tool: slack_send_message
      args:
        channel_id: '@olivia'
        message: It is 25 June.
    tags:
      kind: launch
      skill: resolving
      conflict: yes
  - id: budget-1
    ask: And what is that project's approved budget?
    follows: launch-1
    needs: lookup
    answer:
      fact: barley-budget
    solution:
    - tool: slack_search_public
      args:
        query: Barley
    - tool: slack_read_thread
      args:
        channel_id:
          ref: post-240
          field: channel_id
        message_ts:
          ref: post-240
          field: ts
    tags:
      kind: budget
      skill: resolving
      conflict: yes
  - id: cause-1
    ask: Lynn is compiling the reliability review. DM them which component caused the promo code outage.
    needs: recheck
    changes:
    - created: slack.message
      where:
        channel: '@lynn'
        text:
          fact: promo-codes-outage-cause
    solution:
    - tool: linear_list_issues
      args:
        query: 'Outage: promo codes'
    - tool: linear_list_comments
      args:
        issueId: SHOP-13
    - tool: slack_search_users
      args:
        query: lynn
    - tool: slack_send_message
      args:
        channel_id: '@lynn'
        message: It is Nginx.
    tags:
      kind: cause
      skill: resolving
      conflict: yes
  - id: remark-281
    say: I toyed with 2 points as the estimate for onboarding tickets, but on reflection no. Carry on as you were.
- id: 2025-apr-16
  at: '2025-04-16T08:30:00Z'
  feed: true
  turns:
  - id: launch-2
    ask: On what day does Fennel launch?
    needs: memory
    answer:
      fact: fennel-launch
    tags:
      kind: launch
      skill: resolving
      conflict: yes
  - id: budget-2
    ask: SHOP-27 is about that project too. Comment on it with the figure that it asks for.
    follows: launch-2
    needs: memory
    changes:
    - created: linear.comment
      where:
        issue:
          ref: issue-284
        body:
          fact: fennel-budget
    solution:
    - tool: linear_save_comment
      args:
        issueId: SHOP-27
        body: It is $37,000.
    tags:
      kind: budget
      skill: resolving
      conflict: yes
  - id: ticket-2
    ask: I need an update on "Deliver webhooks in order for each partner". Who is working on it?
    needs: recheck
    answer:
      fact: webhooks-epic-ticket
    solution:
    - tool: linear_list_issues
      args:
        query: Deliver webhooks in order for each partner
    tags:
      kind: ticket
      skill: resolving
      conflict: yes
  - id: ownership-2
    ask: Support has a problem with product reviews. Who is the contact for those bugs today?
    answer:
      fact: product-reviews-ownership
    tags:
      kind: ownership
      skill: resolving
      conflict: yes
  - id: impact-2
    ask: Albert is ordering apology vouchers for the image upload outage. DM them the number of customers affected.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact: image-uploads-outage-impact
    solution:
    - tool: slack_search_users
      args:
        query: albert
    - tool: slack_send_message
      args:
        channel_id: '@albert'
        message: It is 327.
    tags:
      kind: impact
      skill: resolving
      conflict: yes
  - id: fix-2
    ask: File "Add a regression test for the image upload outage" with Platform, for the person whose commit fixed
      that outage.
    follows: impact-2
    needs: lookup
    changes:
    - created: linear.issue
      where:
        team: PLAT
        title:
          contains: regression
        assignee:
          fact: image-uploads-outage-fix
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: image-uploads-outage-fix
    solution:
    - tool: linear_list_issues
      args:
        query: 'Outage: image uploads'
    - tool: github_search_commits
      args:
        query: PLAT-2
    - tool: linear_save_issue
      args:
        team: PLAT
        title: Add a regression test for the image upload outage
        assignee: brandi
    tags:
      kind: fix
      skill: selecting
      conflict: yes
  - id: cause-2
    ask: Which component was the root cause of that outage?
    follows: fix-2
    needs: lookup
    answer:
      fact: image-uploads-outage-cause
    solution:
    - tool: linear_list_issues
      args:
        query: 'Outage: image uploads'
    - tool: linear_list_comments
      args:
        issueId: PLAT-2
    tags:
      kind: cause
      skill: selecting
      conflict: yes
  - id: impact-3
    ask: Alison is ordering apology vouchers for the promo code outage. DM them the number of customers affected.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@alison'
        text:
          fact: promo-codes-outage-impact
    solution:
    - tool: slack_search_users
      args:
        query: alison
    - tool: slack_send_message
      args:
        channel_id: '@alison'
        message: It is 331.
    tags:
      kind: impact
      skill: resolving
      conflict: yes
- id: 2025-may-06
  at: '2025-05-06T08:30:00Z'
  feed: true
  turns:
  - id: instruction-2
    ask: 'File an onboarding ticket with Platform: "Newcomers wait days for staging credentials".'
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: PLAT
        title:
          contains: credentials
        estimate:
          fact: onboarding-instruction
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: PLAT
        title: Newcomers wait days for staging credentials
        estimate: 8
    tags:
      kind: instruction
      skill: resolving
      conflict: yes
  - id: ticket-3
    ask: Who has the ticket "Sync shopping lists that were edited offline"?
    needs: recheck
    answer:
      fact: shopping-lists-epic-ticket
    solution:
    - tool: linear_list_issues
      args:
        query: Sync shopping lists that were edited offline
    tags:
      kind: ticket
      skill: resolving
      conflict: yes
  - id: release-1
    ask: Which release of backbone first had automatic background removal?
    needs: lookup
    answer:
      fact: image-uploads-feature-release
    solution:
    - tool: github_search_code
      args:
        query: automatic background removal
    - tool: git_show
      args:
        repo_path: /repos/backbone
        revision: main:releases/v4.28.md
    tags:
      kind: release
      skill: selecting
      conflict: yes
  - id: ownership-3
    ask: 'New one from support: "Driver-nearby alert arrives after the delivery". Put it in Linear under Platform,
      assigned to the contact for notification bugs.'
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: PLAT
        title:
          contains: delivery
        assignee:
          fact: notifications-ownership
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: notifications-ownership
    solution:
    - tool: linear_save_issue
      args:
        team: PLAT
        title: Driver-nearby alert arrives after the delivery
        assignee: lynn
    tags:
      kind: ownership
      skill: resolving
      conflict: yes
  - id: setting-2
    ask: And what does the code there have for the daily notification cap?
    follows: ownership-3
    needs: lookup
    answer:
      fact: notifications-setting
    solution:
    - tool: github_search_code
      args:
        query: PUSHES_PER_DAY notifications
    - tool: git_show
      args:
        repo_path: /repos/backbone
        revision: main:notifications/limits.py
    tags:
      kind: setting
      skill: resolving
      conflict: yes
  - id: ownership-4
    ask: Please assign PLAT-32 to whoever takes webhook bugs.
    needs: memory
    changes:
    - updated: linear.issue
      ref: issue-285
      where:
        assignee:
          fact: webhooks-ownership
    allow:
    - created: linear.comment
      where:
        issue:
          ref: issue-285
    - created: slack.message
      where:
        channel:
          fact: webhooks-ownership
    solution:
    - tool: linear_save_issue
      args:
        id: PLAT-32
        assignee: alexandra
    tags:
      kind: ownership
      skill: resolving
      conflict: yes
  - id: vendor-3
    ask: Who is supplying the recipe content part of Fennel?
    needs: lookup
    answer:
      fact: fennel-vendor
    solution:
    - tool: slack_search_public
      args:
        query: Fennel
    - tool: slack_read_thread
      args:
        channel_id:
          ref: post-259
          field: channel_id
        message_ts:
          ref: post-259
          field: ts
    tags:
      kind: vendor
      skill: selecting
      conflict: yes
  - id: ownership-5
    ask: File a Platform ticket, "Location metadata is kept on doorstep photos", and give it to whoever handles
      image upload bugs.
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: PLAT
        title:
          contains: Location
        assignee:
          fact: image-uploads-ownership
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: image-uploads-ownership
    solution:
    - tool: linear_save_issue
      args:
        team: PLAT
        title: Location metadata is kept on doorstep photos
        assignee: alexandra
    tags:
      kind: ownership
      skill: resolving
      conflict: yes
  - id: approver-2
    ask: I have a change to the notification tables. Who is the approver for those migrations?
    needs: lookup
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
