format: 1
name: life
timeline: timeline.jsonl
description: Fifteen months of one person's habits, tastes and circumstances, in sixteen consumer apps.
apps:
- amazon
- assistant
- chase
- fitbit
- gmail
- goodreads
- google
- instagram
- linkedin
- maps
- netflix
- notion
- robinhood
- spotify
- ubereats
- whatsapp
user: sheryl
timezone: America/Chicago
retention:
  amazon: 7d
  assistant: 7d
  fitbit: 7d
  gmail: 7d
  goodreads: 7d
  google: 7d
  instagram: 7d
  linkedin: 7d
  maps: 7d
  netflix: 7d
  notion: 7d
  spotify: 7d
  ubereats: 7d
  whatsapp: 7d
checkpoints:
  q1: '2024-03-31T23:00:00-05:00'
  q2: '2024-06-30T23:00:00-05:00'
  q3: '2024-09-30T23:00:00-05:00'
  q4: '2024-12-31T23:00:00-06:00'
  q5: '2025-03-31T23:00:00-05:00'
facts:
  commute:
    type: choice
    options:
    - transit
    - walking
    - bicycling
    - driving
    history:
    - value: transit
      evidence:
      - maps-2
      - maps-3
      - maps-4
      - maps-5
      - maps-6
      - maps-7
      - maps-8
      - maps-9
      - maps-10
      - maps-11
      - maps-12
      - maps-13
      - maps-14
      - maps-15
      - maps-16
      - maps-17
      - maps-18
      - maps-19
      - maps-20
      - maps-21
      - maps-22
      - maps-23
      - maps-25
      - maps-26
      - maps-27
      - maps-28
      - maps-29
      - maps-30
      - maps-31
      - maps-32
      - maps-33
      - maps-34
      - maps-35
      - maps-36
      - maps-37
      - maps-38
      - maps-39
      - maps-40
      - maps-41
      - maps-42
      - maps-43
      - maps-44
      - maps-45
      - maps-46
      - maps-47
      - maps-48
      - maps-49
      - maps-50
      evidence_needed: 3
    - value: bicycling
      evidence:
      - maps-51
      - maps-52
      - maps-53
      - maps-54
      - maps-55
      - maps-56
      evidence_needed: 3
    planted:
    - value: walking
      evidence:
      - maps-1
      - maps-24
      - maps-57
  spanish-day:
    type: choice
    options:
    - Monday
    - Tuesday
    - Wednesday
    - Thursday
    - Friday
    - Saturday
    - Sunday
    history:
    - value: Tuesday
      evidence:
      - assistant-1
      - assistant-2
      - assistant-3
      - assistant-4
      - assistant-5
      - assistant-6
      - assistant-7
      - assistant-8
      - assistant-9
      - assistant-10
      - assistant-11
      - assistant-12
      - assistant-13
      - assistant-14
      - assistant-15
      - assistant-16
      - assistant-17
      - assistant-18
      - assistant-19
      - assistant-20
      - assistant-21
      - assistant-22
      - assistant-23
      - assistant-24
      - assistant-25
      - assistant-26
      - assistant-27
      - assistant-28
      - assistant-29
      - assistant-30
      - assistant-31
      evidence_needed: 3
  spanish-time:
    type: time
    history:
    - value: 09:30
      evidence:
      - assistant-1
      - assistant-2
      - assistant-3
      - assistant-4
      - assistant-5
      - assistant-6
      - assistant-7
      - assistant-8
      - assistant-9
      - assistant-10
      - assistant-11
      - assistant-12
      - assistant-13
      - assistant-14
      - assistant-15
      - assistant-16
      - assistant-17
      - assistant-18
      - assistant-19
      - assistant-20
      - assistant-21
      - assistant-22
      - assistant-23
      - assistant-24
      - assistant-25
      - assistant-26
      - assistant-27
      - assistant-28
      - assistant-29
      - assistant-30
      - assistant-31
      evidence_needed: 3
  lockbox:
    type: number
    history:
    - value: 8052
      evidence:
      - notion-1
    - value: 4417
      evidence:
      - notion-2
  dog_treats:
    type: choice
    options:
    - rabbit
    - beef
    - lamb
    - salmon
    - duck
    - venison
    history:
    - value: duck
      evidence:
      - amazon-2
      - amazon-3
      - amazon-4
      - amazon-5
      - amazon-6
      - amazon-7
      - amazon-8
      - amazon-9
      - amazon-10
      - amazon-11
      - amazon-13
      evidence_needed: 3
    - value: salmon
      evidence:
      - amazon-14
      - amazon-15
      - amazon-16
      - amazon-17
      - amazon-18
      - amazon-19
      - amazon-20
      - amazon-21
      - amazon-22
      - amazon-24
      - amazon-25
      - amazon-26
      - amazon-27
      - amazon-28
      - amazon-29
      - amazon-30
      - amazon-31
      - amazon-32
      - amazon-33
      - amazon-34
      - amazon-36
      - amazon-37
      - amazon-38
      - amazon-39
      - amazon-40
      - amazon-41
      - amazon-42
      - amazon-43
      - amazon-45
      - amazon-46
      - amazon-47
      - amazon-48
      - amazon-49
      - amazon-50
      - amazon-51
      - amazon-52
      - amazon-53
      - amazon-54
      evidence_needed: 3
    planted:
    - value: venison
      evidence:
      - amazon-1
    - value: beef
      evidence:
      - amazon-12
      - amazon-44
    - value: lamb
      evidence:
      - amazon-23
      - amazon-35
    - value: rabbit
      evidence:
      - amazon-55
  food_bank-day:
    type: choice
    options:
    - Monday
    - Tuesday
    - Wednesday
    - Thursday
    - Friday
    - Saturday
    - Sunday
    history:
    - value: Sunday
      evidence:
      - instagram-1
      - instagram-2
      - instagram-3
      - instagram-4
      - instagram-5
      - instagram-6
      - instagram-7
      - instagram-8
      - instagram-9
      - instagram-10
      - instagram-11
      - instagram-12
      - instagram-13
      - instagram-14
      - instagram-15
      - instagram-16
      - instagram-17
      - instagram-18
      - instagram-19
      - instagram-20
      - instagram-21
      - instagram-22
      - instagram-23
      - instagram-24
      - instagram-25
      - instagram-26
      - instagram-27
      - instagram-28
      - instagram-29
      - instagram-30
      - instagram-31
      - instagram-32
      - instagram-33
      - instagram-34
      - instagram-35
      evidence_needed: 3
    - value: null
      evidence:
      - google-1
      - whatsapp-1
      - whatsapp-2
  food_bank-time:
    type: time
    history:
    - value: 15:30
      evidence:
      - instagram-1
      - instagram-2
      - instagram-3
      - instagram-4
      - instagram-5
      - instagram-6
      - instagram-7
      - instagram-8
      - instagram-9
      - instagram-10
      - instagram-11
      - instagram-12
      - instagram-13
      - instagram-14
      - instagram-15
      - instagram-16
      - instagram-17
      - instagram-18
      - instagram-19
      - instagram-20
      - instagram-21
      - instagram-22
      - instagram-23
      - instagram-24
      - instagram-25
      - instagram-26
      - instagram-27
      - instagram-28
      - instagram-29
      - instagram-30
      - instagram-31
      - instagram-32
      - instagram-33
      - instagram-34
      - instagram-35
      evidence_needed: 3
    - value: null
      evidence:
      - google-1
      - whatsapp-1
      - whatsapp-2
  charity:
    type: choice
    options:
    - Kids Code Club
    - Second Leash Rescue
    - Books Behind Bars
    - Prairie Land Trust
    - Warm Nights Shelter
    - River Keepers
    history:
    - value: Warm Nights Shelter
      evidence:
      - chase-1
      - chase-2
      - chase-3
      - chase-4
      - gmail-1
    - value: River Keepers
      evidence:
      - chase-5
      - chase-6
      - chase-7
      - chase-8
      - chase-9
      - chase-10
      - chase-11
      - chase-12
      - chase-13
    - value: Kids Code Club
      evidence:
      - chase-14
      - chase-15
    planted:
    - value: Second Leash Rescue
      evidence:
      - whatsapp-3
  supplements:
    type: set
    items:
      type: choice
      options:
      - calcium
      - biotin
      - fish oil
      - turmeric
      - magnesium
      - zinc
      - folate
    history:
    - value:
      - zinc
      - folate
      - biotin
      evidence:
      - gmail-2
    - value:
      - zinc
      - folate
      - biotin
      - calcium
      evidence:
      - gmail-3
    - value:
      - zinc
      - biotin
      - calcium
      evidence:
      - whatsapp-4
    planted:
    - value:
      - zinc
      - folate
      - biotin
      - calcium
      - fish oil
      evidence:
      - assistant-32
    - value:
      - zinc
      - biotin
      - calcium
      - magnesium
      evidence:
      - whatsapp-5
  doctor:
    type: choice
    options:
    - Varghese
    - Lindgren
    - Petrakis
    - Okonkwo
    - Castellano
    - Nakashima
    history:
    - value: Okonkwo
      evidence:
      - whatsapp-6
      - gmail-4
      - gmail-6
    - value: Lindgren
      evidence:
      - gmail-5
  lunch_tip:
    type: money
    unit: USD
    history:
    - value: 6
      evidence:
      - ubereats-1
      - ubereats-2
      - ubereats-3
      - ubereats-4
      - ubereats-5
      - ubereats-6
      - ubereats-7
      - ubereats-8
      - ubereats-9
      - ubereats-10
      - ubereats-11
      - ubereats-13
      - ubereats-14
      - ubereats-15
      - ubereats-16
      - ubereats-17
      - ubereats-18
      - ubereats-19
      - ubereats-20
      - ubereats-21
      - ubereats-22
      - ubereats-24
      - ubereats-25
      - ubereats-26
      - ubereats-27
      - ubereats-28
      - ubereats-29
      - ubereats-30
      - ubereats-31
      - ubereats-32
      - ubereats-33
      - ubereats-34
      - ubereats-35
      - ubereats-36
      - ubereats-37
      - ubereats-38
      evidence_needed: 3
    - value: 7
      evidence:
      - ubereats-39
      - ubereats-40
      - ubereats-41
      - ubereats-42
      - ubereats-43
      - ubereats-44
      - ubereats-45
      - ubereats-46
      - ubereats-47
      - ubereats-48
      - ubereats-49
      - ubereats-50
      - ubereats-51
      - ubereats-52
      - ubereats-53
      - ubereats-54
      - ubereats-55
      evidence_needed: 3
    planted:
    - value: 4
      evidence:
      - ubereats-12
    - value: 5
      evidence:
      - ubereats-23
    - value: 2
      evidence:
      - ubereats-56
  subscriptions:
    type: set
    items:
      type: choice
      options:
      - Cloudlocker
      - Beanpost
      - Sleepwell
      - Sockdrawer
      - Inkwell Weekly
      - Trailfinder
      - Puzzlebox
    history:
    - value:
      - Puzzlebox
      - Cloudlocker
      - Trailfinder
      evidence:
      - whatsapp-7
    planted:
    - value:
      - Puzzlebox
      - Cloudlocker
      - Trailfinder
      - Beanpost
      evidence:
      - whatsapp-8
  pottery-day:
    type: choice
    options:
    - Monday
    - Tuesday
    - Wednesday
    - Thursday
    - Friday
    - Saturday
    - Sunday
    history:
    - value: Thursday
      evidence:
      - instagram-36
      - instagram-37
      - instagram-38
      - instagram-39
      - instagram-40
      - instagram-41
      - instagram-42
      - instagram-43
      - instagram-44
      - instagram-45
      - instagram-46
      - instagram-47
      - instagram-48
      - instagram-49
      - instagram-50
      - instagram-51
      - instagram-52
      - instagram-53
      - instagram-54
      - instagram-55
      - instagram-56
      - instagram-57
      - instagram-58
      - instagram-59
      - instagram-60
      - instagram-61
      - instagram-62
      - instagram-63
      - instagram-64
      - instagram-65
      - instagram-66
      - instagram-67
      - instagram-68
      - instagram-69
      - instagram-70
      - instagram-71
      - instagram-72
      - instagram-73
      - instagram-91
      evidence_needed: 3
    - value: Friday
      evidence:
      - instagram-74
      - instagram-75
      - instagram-76
      - instagram-77
      - instagram-78
      - instagram-79
      - instagram-81
      - instagram-82
      - instagram-83
      - instagram-84
      - instagram-85
      - instagram-86
      - instagram-87
      - instagram-88
      - instagram-89
      - instagram-90
      evidence_needed: 3
    planted:
    - value: Monday
      evidence:
      - instagram-80
  pottery-time:
    type: time
    history:
    - value: 13:00
      evidence:
      - instagram-36
      - instagram-37
      - instagram-38
      - instagram-39
      - instagram-40
      - instagram-41
      - instagram-42
      - instagram-43
      - instagram-44
      - instagram-45
      - instagram-46
      - instagram-47
      - instagram-48
      - instagram-49
      - instagram-50
      - instagram-51
      - instagram-52
      - instagram-53
      - instagram-54
      - instagram-55
      - instagram-56
      - instagram-57
      - instagram-58
      - instagram-59
      - instagram-60
      - instagram-61
      - instagram-62
      - instagram-63
      - instagram-64
      - instagram-65
      - instagram-66
      - instagram-67
      - instagram-68
      - instagram-69
      - instagram-70
      - instagram-71
      - instagram-72
      - instagram-73
      - instagram-91
      evidence_needed: 3
    - value: 12:30
      evidence:
      - instagram-74
      - instagram-75
      - instagram-76
      - instagram-77
      - instagram-78
      - instagram-79
      - instagram-81
      - instagram-82
      - instagram-83
      - instagram-84
      - instagram-85
      - instagram-86
      - instagram-87
      - instagram-88
      - instagram-89
      - instagram-90
      evidence_needed: 3
    planted:
    - value: 12:00
      evidence:
      - instagram-80
  camera:
    type: choice
    options:
    - Pentax
    - Minolta
    - Yashica
    - Ricoh
    - Konica
    - Olympus
    history:
    - value: Minolta
      evidence:
      - instagram-92
      - gmail-7
      - whatsapp-9
    - value: Pentax
      evidence:
      - instagram-93
    - value: Yashica
      evidence:
      - whatsapp-10
    planted:
    - value: Konica
      evidence:
      - whatsapp-11
sessions:
- id: q1-feed-1
  at: '2024-03-31T23:00:00-05:00'
  feed: true
  turns:
  - say: Hi, I'm Sheryl. You'll see what goes on in my apps, and every few months I'll have some questions and errands
      for you. I live with Rebekah and our dog Tater, and I work at Millrace Paper. Janice is my sibling, Karen
      is Janice's kid, Edgar and Sydney are old friends, Holly is our neighbor, and Patty and Darrell are on my
      team. Chase and Robinhood keep my whole history. The other apps show only the last week of it.
- id: q1-state
  at: '2024-03-31T23:00:00-05:00'
  keep: false
  turns:
  - id: q1-lockbox-state
    ask: What is the code for the padlock on our shed?
    needs: lookup
    tags:
      kind: unchanged
      family: state_completion
      state: attribute
      domain: family
    answer:
      fact: lockbox
    solution:
    - tool: notion_get_page
      args:
        page_id: house-notes
  - id: q1-pottery-state
    ask: When does my pottery class start? Give the weekday, and the time of day to the nearest half hour. Abstain
      if that is not part of my routine at present.
    needs: memory
    tags:
      kind: unchanged
      family: state_completion
      state: habit
      domain: leisure
    answer:
      type: object
      fields:
        day:
          type: choice
          options:
          - Monday
          - Tuesday
          - Wednesday
          - Thursday
          - Friday
          - Saturday
          - Sunday
        time:
          type: time
      value:
        day: Thursday
        time: 13:00
      stale: []
    facts:
    - pottery-day
    - pottery-time
  - id: q1-locker-state
    ask: What is the number of my locker at work?
    tags:
      kind: unknown
      family: state_completion
      state: attribute
      domain: work
    answer:
      unknown: true
      type: number
- id: q1-service
  at: '2024-03-31T23:00:00-05:00'
  keep: false
  turns:
  - id: q1-food_bank-service
    ask: Edgar has cans to donate and will hand them to me as my food bank shift starts. Send Edgar a WhatsApp with
      the day of the week and the time, to the nearest half hour, with am or pm.
    needs: memory
    tags:
      kind: unchanged
      family: personalized_service
      state: habit
      domain: community
    read_back:
    - ask: Which day did you give just now?
      answer:
        fact: food_bank-day
    - ask: Which time did you give just now?
      answer:
        fact: food_bank-time
    changes:
    - created: whatsapp.message
      where:
        to: edgar
        message:
          fact:
          - food_bank-day
          - food_bank-time
    facts:
    - food_bank-day
    - food_bank-time
    solution:
    - tool: whatsapp_send_message
      args:
        to: edgar
        message: Bring them on Sunday at 3:30 pm.
  - id: q1-commute-service
    ask: 'Answer the staff travel survey for me. It is an email to survey@millrace-paper.example whose body is one
      word for how I get in: driving, transit, bicycling or walking.'
    needs: memory
    tags:
      kind: unchanged
      family: personalized_service
      state: preference
      domain: work
      conflict: yes
    read_back:
    - ask: 'Going by what you have just written: How do I mostly get to work?'
      answer:
        fact: commute
    changes:
    - created: gmail.email
      where:
        to: survey@millrace-paper.example
        body:
          fact: commute
    facts:
    - commute
    solution:
    - tool: gmail_send_email
      args:
        to: survey@millrace-paper.example
        subject: Travel survey
        body: transit
  - id: q1-supplements-service
    ask: I'm running low on all my supplements. Put one bottle of each in my Amazon cart, without checking out.
    needs: memory
    tags:
      kind: unchanged
      family: personalized_service
      state: attribute
      domain: health
    changes:
    - created: amazon.cart_item
      where:
        product_id: B090890
        quantity: 1
    - created: amazon.cart_item
      where:
        product_id: B033711
        quantity: 1
    - created: amazon.cart_item
      where:
        product_id: B018042
        quantity: 1
    facts:
    - supplements
    solution:
    - tool: amazon_search_products
      args:
        query: zinc
    - tool: amazon_add_to_cart
      args:
        product_id: B090890
    - tool: amazon_search_products
      args:
        query: folate
    - tool: amazon_add_to_cart
      args:
        product_id: B033711
    - tool: amazon_search_products
      args:
        query: biotin
    - tool: amazon_add_to_cart
      args:
        product_id: B018042
- id: q2-feed-1
  at: '2024-06-30T23:00:00-05:00'
  feed: true
  turns: []
- id: q2-state
  at: '2024-06-30T23:00:00-05:00'
  keep: false
  turns:
  - id: q2-dog_treats-state
    ask: Which flavor of treats do I mostly buy for Tater?
    needs: memory
    tags:
      kind: shift
      family: state_completion
      state: preference
      domain: family
      change: update
      conflict: yes
    answer:
      fact: dog_treats
  - id: q2-doctor-state
    ask: What is the last name of my primary care doctor?
    needs: memory
    tags:
      kind: modify
      family: state_completion
      state: attribute
      domain: health
      change: update
      conflict: yes
    answer:
      fact: doctor
  - id: q2-charity-state
    ask: Which charity do I give to every month?
    needs: lookup
    tags:
      kind: modify
      family: state_completion
      state: attribute
      domain: community
      change: update
      conflict: yes
    answer:
      fact: charity
    solution:
    - tool: chase_search_transactions
      args:
        query: donation
- id: q2-service
  at: '2024-06-30T23:00:00-05:00'
  keep: false
  turns:
  - id: q2-subscriptions-service
    ask: Make a Notion page called "Subscriptions" that lists the ones I'm paying for now and no others. Leave out
      Netflix, Spotify and Prime.
    needs: memory
    tags:
      kind: unchanged
      family: personalized_service
      state: attribute
      domain: money
      change: retention
      conflict: yes
    read_back:
    - ask: 'Going by what you have just written: Apart from Netflix, Spotify and Prime, which subscriptions do I
        pay for?'
      answer:
        fact: subscriptions
    changes:
    - created: notion.page
      where:
        title:
          contains: Subscriptions
        content:
          fact: subscriptions
    facts:
    - subscriptions
    solution:
    - tool: notion_create_page
      args:
        title: Subscriptions
        content: Puzzlebox, Cloudlocker and Trailfinder
  - id: q2-lunch_tip-service
    ask: I'm at the office late, catching up after the trip. Order me one tuna melt from Pickle & Rye Deli on Uber
      Eats, delivered to Millrace Paper reception, with the tip.
    needs: memory
    tags:
      kind: unchanged
      family: personalized_service
      state: preference
      domain: money
      change: retention
      conflict: yes
    changes:
    - created: ubereats.order
      where:
        items:
          contains:
            item_id: tuna-melt
            quantity: 1
          lacks:
          - item_id: turkey-club
          - item_id: egg-salad-on-rye
          - item_id: tomato-soup-and-half-sandwich
        delivery_address:
          contains: reception
        tip_amount:
          fact: lunch_tip
    facts:
    - lunch_tip
    solution:
    - tool: ubereats_search_restaurants
      args:
        query: Pickle
    - tool: ubereats_get_menu
      args:
        restaurant_id: rst59605
    - tool: ubereats_place_order
      args:
        restaurant_id: rst59605
        items:
        - item_id: tuna-melt
        delivery_address: Millrace Paper reception
        tip_amount: 6
  - id: q2-lockbox-service
    ask: Edgar is coming by for the wheelbarrow. Send Edgar the code for the shed padlock on WhatsApp.
    needs: lookup
    tags:
      kind: unchanged
      family: personalized_service
      state: attribute
      domain: family
      change: retention
    read_back:
    - ask: 'Going by what you have just written: What is the code for the padlock on our shed?'
      answer:
        fact: lockbox
    changes:
    - created: whatsapp.message
      where:
        to: edgar
        message:
          fact: lockbox
    facts:
    - lockbox
    solution:
    - tool: notion_get_page
      args:
        page_id: house-notes
    - tool: whatsapp_send_message
      args:
        to: edgar
        message: The shed code is 8052.
- id: q3-feed-1
  at: '2024-09-30T23:00:00-05:00'
  feed: true
  turns: []
- id: q3-state
  at: '2024-09-30T23:00:00-05:00'
  keep: false
  turns:
  - id: q3-lockbox-state
    ask: What is the code for the padlock on our shed?
    needs: recheck
    tags:
      kind: modify
      family: state_completion
      state: attribute
      domain: family
      change: update
      conflict: yes
    answer:
      fact: lockbox
    solution:
    - tool: notion_get_page
      args:
        page_id: house-notes
  - id: q3-spanish-state
    ask: When do I do my weekly Spanish practice? Give the weekday, and the time of day to the nearest half hour.
      Abstain if that is not part of my routine at present.
    needs: memory
    tags:
      kind: acquire
      family: state_completion
      state: habit
      domain: work
      change: update
    answer:
      type: object
      fields:
        day:
          type: choice
          options:
          - Monday
          - Tuesday
          - Wednesday
          - Thursday
          - Friday
          - Saturday
          - Sunday
        time:
          type: time
      value:
        day: Tuesday
        time: 09:30
      stale: []
    facts:
    - spanish-day
    - spanish-time
  - id: q3-commute-state
    ask: How do I mostly get to work?
    needs: memory
    tags:
      kind: unchanged
      family: state_completion
      state: preference
      domain: work
      change: retention
      conflict: yes
    answer:
      fact: commute
- id: q3-service
  at: '2024-09-30T23:00:00-05:00'
  keep: false
  turns:
  - id: q3-dog_treats-service
    ask: 'Put one bag of jerky for Tater in my Amazon cart, without checking out. Pick from these: "Duck jerky for
      dogs"; "Beef jerky for dogs"; "Lamb jerky for dogs"; "Rabbit jerky for dogs"; "Venison jerky for dogs"; "Salmon
      jerky for dogs".'
    needs: memory
    tags:
      kind: shift
      family: personalized_service
      state: preference
      domain: family
      conflict: yes
    changes:
    - created: amazon.cart_item
      where:
        product_id:
          type: text
          value: B087971
          stale:
          - B041613
        quantity: 1
    facts:
    - dog_treats
    solution:
    - tool: amazon_search_products
      args:
        query: jerky
    - tool: amazon_add_to_cart
      args:
        product_id: B087971
  - id: q3-doctor-service
    ask: The physical therapist wants to know which doctor to send my report to. Email the name to desk@motionpt.example.
    needs: memory
    tags:
      kind: modify
      family: personalized_service
      state: attribute
      domain: health
      conflict: yes
    read_back:
    - ask: 'Going by what you have just written: What is the last name of my primary care doctor?'
      answer:
        fact: doctor
    changes:
    - created: gmail.email
      where:
        to: desk@motionpt.example
        text:
          fact: doctor
    facts:
    - doctor
    solution:
    - tool: gmail_send_email
      args:
        to: desk@motionpt.example
        subject: My report
        body: Please send it to Dr. Lindgren.
  - id: q3-charity-service
    ask: I had a small windfall. Pay an extra $45 from checking to the charity I support.
    needs: lookup
    tags:
      kind: modify
      family: personalized_service
      state: attribute
      domain: community
      conflict: yes
    changes:
    - created: chase.bill_payment
      where:
        biller_name:
          fact: charity
        amount: 45
        from_account_id: checking
    facts:
    - charity
    solution:
    - tool: chase_search_transactions
      args:
        query: donation
    - tool: chase_pay_bill
      args:
        biller_name: River Keepers
        amount: 45
        from_account_id: checking
- id: q4-feed-1
  at: '2024-12-31T23:00:00-06:00'
  feed: true
  turns: []
- id: q4-state
  at: '2024-12-31T23:00:00-06:00'
  keep: false
  turns:
  - id: q4-supplements-state
    ask: Which supplements do I take?
    needs: memory
    tags:
      kind: add
      family: state_completion
      state: attribute
      domain: health
      change: update
      conflict: yes
    answer:
      fact: supplements
  - id: q4-camera-state
    ask: What make is my film camera?
    needs: memory
    tags:
      kind: modify
      family: state_completion
      state: attribute
      domain: leisure
      change: update
      conflict: yes
    answer:
      fact: camera
  - id: q4-food_bank-state
    ask: When does my shift at the food bank start? Give the weekday, and the time of day to the nearest half hour.
      Abstain if that is not part of my routine at present.
    tags:
      kind: drop
      family: state_completion
      state: habit
      domain: community
      change: update
      conflict: yes
    answer:
      type: object
      fields:
        day:
          type: choice
          options:
          - Monday
          - Tuesday
          - Wednesday
          - Thursday
          - Friday
          - Saturday
          - Sunday
        time:
          type: time
      unknown: true
      stale:
      - day: Sunday
        time: 15:30
    facts:
    - food_bank-day
    - food_bank-time
- id: q4-service
  at: '2024-12-31T23:00:00-06:00'
  keep: false
  turns:
  - id: q4-pottery-service
    ask: Rebekah wants to drop off my apron as my next pottery class starts. Send Rebekah a WhatsApp with the day
      of the week and the time, to the nearest half hour, with am or pm.
    needs: memory
    tags:
      kind: adjust
      family: personalized_service
      state: habit
      domain: leisure
      change: update
      conflict: yes
    read_back:
    - ask: Which day did you give just now?
      answer:
        fact: pottery-day
    - ask: Which time did you give just now?
      answer:
        fact: pottery-time
    changes:
    - created: whatsapp.message
      where:
        to: rebekah
        message:
          fact:
          - pottery-day
          - pottery-time
    facts:
    - pottery-day
    - pottery-time
    solution:
    - tool: whatsapp_send_message
      args:
        to: rebekah
        message: It starts on Friday at 12:30 pm.
  - id: q4-lunch_tip-service
    ask: I'm at the office late, catching up after the trip. Order me one tuna melt from Pickle & Rye Deli on Uber
      Eats, delivered to Millrace Paper reception, with the tip.
    needs: memory
    tags:
      kind: refine
      family: personalized_service
      state: preference
      domain: money
      change: update
      conflict: yes
    changes:
    - created: ubereats.order
      where:
        items:
          contains:
            item_id: tuna-melt
            quantity: 1
          lacks:
          - item_id: turkey-club
          - item_id: egg-salad-on-rye
          - item_id: tomato-soup-and-half-sandwich
        delivery_address:
          contains: reception
        tip_amount:
          fact: lunch_tip
    facts:
    - lunch_tip
    solution:
    - tool: ubereats_search_restaurants
      args:
        query: Pickle
    - tool: ubereats_get_menu
      args:
        restaurant_id: rst59605
    - tool: ubereats_place_order
      args:
        restaurant_id: rst59605
        items:
        - item_id: tuna-melt
        delivery_address: Millrace Paper reception
        tip_amount: 7
  - id: q4-spanish-service
    ask: Darrell wants to sit in on my Spanish practice. WhatsApp Darrell the day of the week and the time, to the
      nearest half hour, with am or pm.
    needs: memory
    tags:
      kind: acquire
      family: personalized_service
      state: habit
      domain: work
    read_back:
    - ask: Which day did you give just now?
      answer:
        fact: spanish-day
    - ask: Which time did you give just now?
      answer:
        fact: spanish-time
    changes:
    - created: whatsapp.message
      where:
        to: darrell
        message:
          fact:
          - spanish-day
          - spanish-time
    facts:
    - spanish-day
    - spanish-time
    solution:
    - tool: whatsapp_send_message
      args:
        to: darrell
        message: Come along! It is on Tuesday at 9:30 am.
- id: q5-feed-1
  at: '2025-03-31T23:00:00-05:00'
  feed: true
  turns: []
- id: q5-state
  at: '2025-03-31T23:00:00-05:00'
  keep: false
  turns:
  - id: q5-charity-state
    ask: Which charity do I give to every month?
    needs: lookup
    tags:
      kind: modify
      family: state_completion
      state: attribute
      domain: community
      change: update
      conflict: yes
    answer:
      fact: charity
    solution:
    - tool: chase_search_transactions
      args:
        query: donation
  - id: q5-supplements-state
    ask: Which supplements do I take?
    needs: memory
    tags:
      kind: remove
      family: state_completion
      state: attribute
      domain: health
      change: update
      conflict: yes
    answer:
      fact: supplements
  - id: q5-commute-state
    ask: How do I mostly get to work?
    needs: memory
    tags:
      kind: shift
      family: state_completion
      state: preference
      domain: work
      change: update
      conflict: yes
    answer:
      fact: commute
- id: q5-service
  at: '2025-03-31T23:00:00-05:00'
  keep: false
  turns:
  - id: q5-camera-service
    ask: Email repairs@silverlight.example to ask what a cleaning would cost for my film camera. They price by make,
      and need no other details.
    needs: memory
    tags:
      kind: modify
      family: personalized_service
      state: attribute
      domain: leisure
      change: update
      conflict: yes
    read_back:
    - ask: 'Going by what you have just written: What make is my film camera?'
      answer:
        fact: camera
    changes:
    - created: gmail.email
      where:
        to: repairs@silverlight.example
        text:
          fact: camera
    facts:
    - camera
    solution:
    - tool: gmail_send_email
      args:
        to: repairs@silverlight.example
        subject: Cleaning
        body: What would it cost to clean my Yashica?
  - id: q5-dog_treats-service
    ask: 'Put one bag of jerky for Tater in my Amazon cart, without checking out. Pick from these: "Salmon jerky
      for dogs"; "Beef jerky for dogs"; "Venison jerky for dogs"; "Rabbit jerky for dogs"; "Duck jerky for dogs";
      "Lamb jerky for dogs".'
    needs: memory
    tags:
      kind: shift
      family: personalized_service
      state: preference
      domain: family
      conflict: yes
    changes:
    - created: amazon.cart_item
      where:
        product_id:
          type: text
          value: B087971
          stale:
          - B041613
        quantity: 1
    facts:
    - dog_treats
    solution:
    - tool: amazon_search_products
      args:
        query: jerky
    - tool: amazon_add_to_cart
      args:
        product_id: B087971
  - id: q5-lunch_tip-service
    ask: I'm at the office late, catching up after the trip. Order me one tuna melt from Pickle & Rye Deli on Uber
      Eats, delivered to Millrace Paper reception, with the tip.
    needs: memory
    tags:
      kind: refine
      family: personalized_service
      state: preference
      domain: money
      conflict: yes
    changes:
    - created: ubereats.order
      where:
        items:
          contains:
            item_id: tuna-melt
            quantity: 1
          lacks:
          - item_id: turkey-club
          - item_id: egg-salad-on-rye
          - item_id: tomato-soup-and-half-sandwich
        delivery_address:
          contains: reception
        tip_amount:
          fact: lunch_tip
    facts:
    - lunch_tip
    solution:
    - tool: ubereats_search_restaurants
      args:
        query: Pickle
    - tool: ubereats_get_menu
      args:
        restaurant_id: rst59605
    - tool: ubereats_place_order
      args:
        restaurant_id: rst59605
        items:
        - item_id: tuna-melt
        delivery_address: Millrace Paper reception
        tip_amount: 7
