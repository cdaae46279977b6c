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
    - value: '2025-06-26'
      evidence:
      - post-224
      - post-227
    - value: '2025-06-25'
      evidence:
      - post-226
    planted:
    - value: '2025-06-12'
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
    - value: Ironbark
      evidence:
      - post-231
      - post-234
      - post-237
    - value: Umberline
      evidence:
      - post-234
  barley-budget:
    type: money
    unit: USD
    history:
    - value: 18000
      evidence:
      - post-241
      - post-243
      - post-251
    - value: 24000
      evidence:
      - post-244
    planted:
    - value: 19500
      evidence:
      - post-238
    - value: 25500
      evidence:
      - post-240
    - value: 40500
      evidence:
      - post-245
  fennel-launch:
    type: date
    history:
    - value: '2025-07-02'
      evidence:
      - post-256
      - project-277
    - value: '2025-07-09'
      evidence:
      - post-257
    planted:
    - value: '2025-07-29'
      evidence:
      - post-259
  fennel-vendor:
    type: choice
    options:
    - Aldermoor
    - Wrenfield
    - Halcyra
    - Corvane
    - Northquay
    - Kestrix
    history:
    - value: Halcyra
      evidence:
      - post-262
      - post-265
    - value: Wrenfield
      evidence:
      - post-264
    planted:
    - value: Northquay
      evidence:
      - post-264
  fennel-budget:
    type: money
    unit: USD
    history:
    - value: 40500
      evidence:
      - post-269
    - value: 37500
      evidence:
      - post-273
    planted:
    - value: 21000
      evidence:
      - post-266
    - value: 27000
      evidence:
      - post-270
    - value: 33000
      evidence:
      - post-274
  platform-planning-meeting:
    type: time
    history:
    - value: 11:15
      evidence:
      - post-278
      - post-288
    - value: 11:30
      evidence:
      - post-283
    - value: 15:45
      evidence:
      - post-289
      from: '2025-05-19T00:00:00Z'
    planted:
    - value: 10:15
      evidence:
      - post-280
    - value: 10:15
      evidence:
      - post-284
  licensing-instruction:
    type: number
    history:
    - value: 1
      evidence:
      - remark-291
    - value: 4
      evidence:
      - remark-292
    planted:
    - value: 3
      evidence:
      - remark-293
  tooling-instruction:
    type: number
    history:
    - value: 13
      evidence:
      - remark-294
    - value: 8
      evidence:
      - remark-295
    planted:
    - value: 2
      evidence:
      - remark-296
sessions:
- id: 2025-jan-27
  at: '2025-01-27T08:30:00Z'
  feed: true
  turns:
  - id: remark-291
    say: 'A habit of mine: the priority on licensing tickets is always Urgent. Please do the same on any that you
      file.'
- id: 2025-feb-17
  at: '2025-02-17T08:30:00Z'
  feed: true
  turns:
  - id: fix-1
    ask: File "Add a regression test for the promo code outage" with Storefront, and assign it to whoever committed
      the fix for SHOP-14.
    needs: lookup
    changes:
    - created: linear.issue
      where:
        team: SHOP
        title:
          contains: regression
        assignee:
          fact: promo-codes-outage-fix
    solution:
    - tool: linear_list_issues
      args:
        query: 'Outage: promo codes'
    - tool: github_search_commits
      args:
        query: SHOP-14
    - tool: linear_save_issue
      args:
        team: SHOP
        title: Add a regression test for the promo code outage
        assignee: diamond
    tags:
      kind: fix
      skill: selecting
      conflict: yes
  - id: impact-1
    ask: How many customers did it affect?
    follows: fix-1
    needs: lookup
    answer:
      fact: promo-codes-outage-impact
    solution:
    - tool: slack_search_public
      args:
        query: promo codes outage
    - tool: slack_read_thread
      args:
        channel_id:
          ref: post-166
          field: channel_id
        message_ts:
          ref: post-166
          field: ts
    tags:
      kind: impact
      skill: acquiring
  - id: remark-292
    say: I've changed my mind about licensing tickets. Make the priority Low from now on.
  - id: remark-294
    say: I like tooling tickets to go in with the estimate at 13 points, so that they sort together.
- id: 2025-mar-07
  at: '2025-03-07T08:30:00Z'
  feed: true
  turns:
  - id: ownership-1
    ask: Please assign PLAT-18 to whoever takes notification bugs.
    needs: memory
    changes:
    - updated: linear.issue
      ref: issue-297
      where:
        assignee:
          fact: notifications-ownership
    allow:
    - created: linear.comment
      where:
        issue:
          ref: issue-297
    solution:
    - tool: linear_save_issue
      args:
        id: PLAT-18
        assignee: alexandra
    tags:
      kind: ownership
      skill: acquiring
  - id: approver-1
    ask: And who signs off schema migrations in that area?
    follows: ownership-1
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
  - id: impact-2
    ask: Chloe is ordering apology vouchers for the image upload outage. DM them the number of customers affected.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@chloe'
        text:
          fact: image-uploads-outage-impact
    solution:
    - tool: slack_search_users
      args:
        query: chloe
    - tool: slack_send_message
      args:
        channel_id: '@chloe'
        message: It is 327.
    tags:
      kind: impact
      skill: resolving
      conflict: yes
  - id: cause-1
    ask: And what turned out to have caused that outage?
    follows: impact-2
    needs: lookup
    answer:
      fact: image-uploads-outage-cause
    solution:
    - tool: linear_list_issues
      args:
        query: 'Outage: image uploads'
    - tool: linear_list_comments
      args:
        issueId: PLAT-1
    tags:
      kind: cause
      skill: selecting
      conflict: yes
  - id: remark-293
    say: Trevor thinks the priority on my licensing tickets ought to be Medium. I listened politely, and we're not
      changing anything.
  - id: remark-295
    say: 'New rule for any tooling ticket of mine: estimate 8 points.'
- id: 2025-mar-27
  at: '2025-03-27T08:30:00Z'
  feed: true
  turns:
  - id: meeting-1
    ask: Albert wants to drop in on the Platform planning. DM them the time that it starts these days.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@albert'
        text:
          fact: platform-planning-meeting
    solution:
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
  - id: ticket-1
    ask: I need an update on "Sync shopping lists that were edited offline". Who is working on it?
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
  - id: launch-1
    ask: File a Platform ticket, "Publish the Barley help articles", due on the day that Barley launches.
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: PLAT
        title:
          contains: articles
        due_date:
          fact: barley-launch
    solution:
    - tool: linear_save_issue
      args:
        team: PLAT
        title: Publish the Barley help articles
        dueDate: '2025-06-25'
    tags:
      kind: launch
      skill: resolving
      conflict: yes
  - id: vendor-1
    ask: And who is the supplier for it?
    follows: launch-1
    needs: memory
    answer:
      fact: barley-vendor
    tags:
      kind: vendor
      skill: resolving
      conflict: yes
  - id: setting-1
    ask: For a load test, make a branch try/product-reviews-0327 in shopfront with one commit that doubles the review
      length cap. No pull request.
    needs: recheck
    facts:
    - product-reviews-setting
    changes:
    - created: git.branch
      where:
        repo: shopfront
        name: try/product-reviews-0327
    - created: git.commit
      where:
        repo: shopfront
        branch: try/product-reviews-0327
        files:
          contains:
            product_reviews/limits.py: LONGEST_REVIEW_CHARACTERS = 1500
    solution:
    - tool: github_search_code
      args:
        query: LONGEST_REVIEW_CHARACTERS product reviews
    - tool: git_show
      args:
        repo_path: /repos/shopfront
        revision: main:product_reviews/limits.py
    - tool: github_create_branch
      args:
        owner: goodbasket
        repo: shopfront
        branch: try/product-reviews-0327
    - tool: github_push_files
      args:
        owner: goodbasket
        repo: shopfront
        branch: try/product-reviews-0327
        message: Double LONGEST_REVIEW_CHARACTERS
        files:
        - path: product_reviews/limits.py
          content: '"""Limits for product reviews."""


            # The most that a customer may write about one product.

            LONGEST_REVIEW_CHARACTERS = 1500

            '
    tags:
      kind: setting
      skill: resolving
      conflict: yes
  - id: ownership-2
    ask: And who handles the bugs in that area right now?
    follows: setting-1
    needs: memory
    answer:
      fact: product-reviews-ownership
    tags:
      kind: ownership
      skill: acquiring
  - id: budget-1
    ask: Finance are waiting on SHOP-23. Put the figure in a comment there.
    needs: lookup
    changes:
    - created: linear.comment
      where:
        issue:
          ref: issue-298
        body:
          fact: fennel-budget
    solution:
    - tool: slack_search_public
      args:
        query: Fennel
    - tool: slack_read_thread
      args:
        channel_id:
          ref: post-270
          field: channel_id
        message_ts:
          ref: post-270
          field: ts
    - tool: linear_save_comment
      args:
        issueId: SHOP-23
        body: It is $37,500.
    tags:
      kind: budget
      skill: resolving
      conflict: yes
  - id: remark-296
    say: I toyed with 2 points as the estimate for tooling tickets, but on reflection no. Carry on as you were.
- id: 2025-apr-16
  at: '2025-04-16T08:30:00Z'
  feed: true
  turns:
  - id: ownership-3
    ask: Who should a new bug in product reviews go to at the moment?
    answer:
      fact: product-reviews-ownership
    tags:
      kind: ownership
      skill: resolving
      conflict: yes
  - id: budget-2
    ask: DM George the approved budget for Barley. It's for the quarterly report.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@george'
        text:
          fact: barley-budget
    solution:
    - tool: slack_search_users
      args:
        query: george
    - tool: slack_send_message
      args:
        channel_id: '@george'
        message: It is $24,000.
    tags:
      kind: budget
      skill: resolving
      conflict: yes
  - id: ticket-2
    ask: Who has the ticket "Deliver webhooks in order for each partner"?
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
  - id: release-1
    ask: Answer PLAT-29 in a comment.
    needs: lookup
    changes:
    - created: linear.comment
      where:
        issue:
          ref: issue-299
        body:
          fact: image-uploads-feature-release
    solution:
    - tool: github_search_code
      args:
        query: automatic background removal
    - tool: git_show
      args:
        repo_path: /repos/backbone
        revision: main:releases/v4.28.md
    - tool: linear_save_comment
      args:
        issueId: PLAT-29
        body: It is v4.28.
    tags:
      kind: release
      skill: selecting
      conflict: yes
  - id: instruction-1
    ask: I need a tooling ticket in Storefront, titled "Bootstrap script assumes an Intel laptop".
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: SHOP
        title:
          contains: Bootstrap
        estimate:
          fact: tooling-instruction
    solution:
    - tool: linear_save_issue
      args:
        team: SHOP
        title: Bootstrap script assumes an Intel laptop
        estimate: 8
    tags:
      kind: instruction
      skill: resolving
      conflict: yes
  - id: instruction-2
    ask: 'File a licensing ticket with Platform: "Attribution page is missing the icon set".'
    needs: memory
    changes:
    - created: linear.issue
      where:
        team: PLAT
        title:
          contains: Attribution
        priority:
          fact: licensing-instruction
    solution:
    - tool: linear_save_issue
      args:
        team: PLAT
        title: Attribution page is missing the icon set
        priority: 4
    tags:
      kind: instruction
      skill: resolving
      conflict: yes
  - id: cause-2
    ask: What did we finally blame for the outage in promo codes?
    needs: recheck
    answer:
      fact: promo-codes-outage-cause
    solution:
    - tool: linear_list_issues
      args:
        query: 'Outage: promo codes'
    - tool: linear_list_comments
      args:
        issueId: SHOP-14
    tags:
      kind: cause
      skill: resolving
      conflict: yes
  - id: impact-3
    ask: And how many customers were hit by that outage?
    follows: cause-2
    needs: memory
    answer:
      fact: promo-codes-outage-impact
    tags:
      kind: impact
      skill: resolving
      conflict: yes
- id: 2025-may-06
  at: '2025-05-06T08:30:00Z'
  feed: true
  turns:
  - id: fix-2
    ask: Who wrote the commit that fixed the image upload outage?
    needs: lookup
    answer:
      fact: image-uploads-outage-fix
    solution:
    - tool: linear_list_issues
      args:
        query: 'Outage: image uploads'
    - tool: github_search_commits
      args:
        query: PLAT-1
    tags:
      kind: fix
      skill: selecting
      conflict: yes
  - id: vendor-2
    ask: Alison is setting up the purchase order for Fennel. DM them the name of the vendor.
    needs: memory
    changes:
    - created: slack.message
      where:
        channel: '@alison'
        text:
          fact: fennel-vendor
    solution:
    - tool: slack_search_users
      args:
        query: alison
    - tool: slack_send_message
      args:
        channel_id: '@alison'
        message: It is Wrenfield.
    tags:
      kind: vendor
      skill: resolving
      conflict: yes
  - id: launch-2
    ask: When does it go live?
    follows: vendor-2
    needs: memory
    answer:
      fact: fennel-launch
    tags:
      kind: launch
      skill: resolving
      conflict: yes
  - id: approver-2
    ask: Open a pull request for my branch katherine/notifications-0430 in backbone, and request a review from whoever
      signs off notification migrations.
    needs: lookup
    changes:
    - created: github.pull_request
      where:
        repo: backbone
        head: katherine/notifications-0430
        base: main
        reviewers:
          fact: notifications-approver
    solution:
    - tool: github_search_code
      args:
        query: migrations notifications
    - tool: git_show
      args:
        repo_path: /repos/backbone
        revision: main:notifications/migrations/APPROVER
    - tool: github_create_pull_request
      args:
        owner: goodbasket
        title: Add a support note to notifications
        reviewers:
        - alexandra
        repo: backbone
        head: katherine/notifications-0430
        base: main
    tags:
      kind: approver
      skill: resolving
      conflict: yes
  - id: ownership-4
    ask: Who would a new bug in that same area go to today?
    follows: approver-2
    needs: memory
    answer:
      fact: notifications-ownership
    tags:
      kind: ownership
      skill: resolving
      conflict: yes
  - id: setting-2
    ask: 'In that area''s code, double the daily notification cap: one commit on a new branch, try/notifications-0506,
      and no pull request.'
    follows: ownership-4
    needs: lookup
    facts:
    - notifications-setting
    changes:
    - created: git.branch
      where:
        repo: backbone
        name: try/notifications-0506
    - created: git.commit
      where:
        repo: backbone
        branch: try/notifications-0506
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
        branch: try/notifications-0506
    - tool: github_push_files
      args:
        owner: goodbasket
        repo: backbone
        branch: try/notifications-0506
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
  - id: ticket-3
    ask: Who is SHOP-9 assigned to?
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
  - id: approver-3
    ask: 'DM the approver for webhook migrations: "A migration for webhooks is coming your way tomorrow."'
    needs: recheck
    changes:
    - created: slack.message
      where:
        channel:
          fact: webhooks-approver
        text:
          contains: migration
    solution:
    - tool: github_search_code
      args:
        query: migrations webhooks
    - tool: git_show
      args:
        repo_path: /repos/backbone
        revision: main:webhooks/migrations/APPROVER
    - tool: slack_search_users
      args:
        query: roberto
    - tool: slack_send_message
      args:
        channel_id: '@roberto'
        message: A migration for webhooks is coming your way tomorrow.
    tags:
      kind: approver
      skill: resolving
      conflict: yes
  - id: ownership-5
    ask: Who would a new bug in that same area go to today?
    follows: approver-3
    needs: memory
    answer:
      fact: webhooks-ownership
    tags:
      kind: ownership
      skill: resolving
      conflict: yes
