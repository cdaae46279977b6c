format: 1
name: life
timeline: timeline.jsonl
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
user: mario
checkpoints:
  q1: '2025-09-14T23:40:00Z'
  q2: '2025-12-14T23:40:00Z'
  q3: '2026-03-15T23:40:00Z'
  q4: '2026-06-14T23:40:00Z'
  q5: '2026-09-13T23:40:00Z'
description: Fifteen months in the life of an electrician, in sixteen consumer apps.
size: small
memory_budget: 10000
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
facts:
  prospective-3:
    type: boolean
    history:
    - value: true
      from: '2025-08-07T18:23:51Z'
      evidence:
      - remark-12
      - event-475
      working:
        remark-12: Text jean of the license, once reached.
        event-475: It has happened that I have my motorcycle license.
      evidence_needed: 2
  oblique-3:
    type: person
    history:
    - value: diana
      from: '2025-07-09T14:52:11Z'
      evidence:
      - event-325
      - event-326
      working:
        event-326: 'Now, loan of guitar: diana.'
    - value: vicki
      from: '2025-08-07T18:23:51Z'
      evidence:
      - event-475
      working:
        event-475: It has happened that I have my motorcycle license.
    - value: jean
      from: '2025-08-09T15:45:00Z'
      evidence:
      - event-486
      working:
        event-486: 'Now, loan of bicycle: jean; loan of guitar: jean; loan of vacuum: jean.'
    - value: none
      from: '2025-08-17T17:50:29Z'
      evidence:
      - event-367
      - event-416
      - event-417
      - event-533
      working:
        event-367: 'Agreed for once I have my motorcycle license: loan of guitar: vicki.'
        event-417: 'Now, loan of vacuum: vicki.'
        event-533: 'Now, loan of guitar: none; loan of bicycle: none; loan of vacuum: none.'
      evidence_needed: 4
  whole-5:
    type: set
    items:
      type: choice
      options:
      - hot water bottle
      - ice skates
      - jumper cables
      - passports
      - picnic blanket
      - silver cutlery
    history:
    - value:
      - hot water bottle
      from: '2025-07-03T15:49:53Z'
      evidence:
      - event-296
      working:
        event-296: 'Now, place of silver cutlery: the attic.'
    - value:
      - hot water bottle
      - ice skates
      from: '2025-07-04T20:44:48Z'
      evidence:
      - event-307
      - event-308
      working:
        event-308: 'Now, place of ice skates: the laundry room.'
    - value:
      - ice skates
      - silver cutlery
      from: '2025-07-14T11:55:36Z'
      evidence:
      - event-354
      working:
        event-354: 'Now, place of silver cutlery: the laundry room; place of hot water bottle: the attic.'
    - value:
      - ice skates
      - jumper cables
      - silver cutlery
      from: '2025-08-25T11:58:07Z'
      evidence:
      - event-217
      - event-286
      - event-287
      - event-296
      - event-307
      - event-308
      - event-354
      - event-363
      - event-574
      - event-575
      working:
        event-217: 'Now, place of hot water bottle: the laundry room.'
        event-287: 'Now, place of jumper cables: the garage loft.'
        event-296: 'Now, place of silver cutlery: the attic.'
        event-308: 'Now, place of ice skates: the laundry room.'
        event-354: 'Now, place of silver cutlery: the laundry room; place of hot water bottle: the attic.'
        event-363: 'Now, place of hot water bottle: the laundry room.'
        event-575: 'Now, place of jumper cables: the laundry room; place of hot water bottle: the garage loft.'
      evidence_needed: 10
    planted:
    - value:
      - silver cutlery
      from: '2025-08-14T16:13:40Z'
      evidence:
      - event-519
      working:
        event-519: 'Only suggested or supposed, place of ice skates: the basement.'
    - value:
      - ice skates
      - silver cutlery
      from: '2025-08-17T19:27:01Z'
      evidence:
      - event-536
      - event-537
      working:
        event-537: 'Only suggested or supposed, place of jumper cables: the window seat.'
    - value:
      - silver cutlery
      from: '2025-08-18T12:11:59Z'
      evidence:
      - event-543
      - event-544
      working:
        event-544: 'Agreed for once the neighbors get their puppy: place of ice skates: the basement.'
    - value:
      - hot water bottle
      - ice skates
      - silver cutlery
      from: '2025-09-03T12:28:27Z'
      evidence:
      - event-618
      working:
        event-618: 'Only suggested or supposed, place of hot water bottle: the laundry room.'
  pattern-7:
    type: choice
    options:
    - Fairway Foods
    - Greenbasket
    - Hometown Market
    - Pricewise
    - Sunrise Grocer
    - Valley Provisions
    history:
    - value: Pricewise
      from: '2025-09-05T23:03:38Z'
      evidence:
      - event-500
      - event-509
      - event-535
      - event-560
      - event-592
      working:
        event-592: 'The user''s own last five were Pricewise, Pricewise, Pricewise, Pricewise, Pricewise, the last
          on 2025-08-27: Pricewise.'
      evidence_needed: 5
  oblique-9:
    type: choice
    options:
    - Beacon Mobile
    - Meridian Wireless
    - Northstar Cell
    - Openair
    - Pocketline
    - Skylark Mobile
    - Tandem Talk
    history:
    - value: Northstar Cell
      from: '2025-06-23T14:25:23Z'
      evidence:
      - event-189
      working:
        event-189: 'Now, carrier of bailey: Northstar Cell.'
    - value: Beacon Mobile
      from: '2025-08-07T18:23:51Z'
      evidence:
      - event-193
      - event-194
      - event-195
      - event-475
      working:
        event-195: 'Agreed for once I have my motorcycle license: carrier of bailey: Beacon Mobile.'
        event-475: It has happened that I have my motorcycle license.
      evidence_needed: 4
  pattern-3:
    type: choice
    options:
    - Friday
    - Monday
    - Saturday
    - Sunday
    - Thursday
    - Tuesday
    - Wednesday
    history:
    - value: Thursday
      from: '2025-08-09T23:01:31Z'
      evidence:
      - event-291
      - event-334
      - event-382
      - event-407
      - event-470
      working:
        event-470: 'The user''s own last five were Thursday, Thursday, Saturday, Thursday, Thursday, the last on
          2025-08-07: Thursday.'
    - value: Monday
      from: '2025-12-03T23:01:24Z'
      evidence:
      - event-862
      - event-884
      - event-911
      - event-943
      - event-1008
      working:
        event-1008: 'The user''s own last five were Monday, Monday, Monday, Monday, Monday, the last on 2025-12-01:
          Monday.'
      evidence_needed: 5
  whole-1:
    type: set
    items:
      type: choice
      options:
      - hot water bottle
      - ice skates
      - jumper cables
      - passports
      - picnic blanket
      - silver cutlery
    history:
    - value:
      - passports
      from: '2025-10-02T09:39:28Z'
      evidence:
      - event-727
      working:
        event-727: 'Now, place of jumper cables: the attic.'
    - value:
      - jumper cables
      from: '2025-10-06T17:05:59Z'
      evidence:
      - event-749
      - event-750
      working:
        event-750: 'Now, place of passports: the attic; place of jumper cables: the hall closet.'
    - value:
      - passports
      - silver cutlery
      from: '2025-11-17T16:05:45Z'
      evidence:
      - event-944
      working:
        event-944: It has happened that the insurance claim pays out.
    - value:
      - jumper cables
      - passports
      from: '2025-11-22T11:20:36Z'
      evidence:
      - event-727
      - event-763
      - event-833
      - event-846
      - event-895
      - event-907
      - event-963
      working:
        event-727: 'Now, place of jumper cables: the attic.'
        event-763: 'Agreed for once the neighbors get their puppy: place of passports: the hall closet.'
        event-833: It has happened that the neighbors get their puppy.
        event-846: 'Now, place of ice skates: the hall closet.'
        event-895: 'Now, place of silver cutlery: the hall closet.'
        event-907: 'Now, place of ice skates: the sideboard.'
        event-963: 'Now, place of silver cutlery: the attic; place of jumper cables: the hall closet.'
      evidence_needed: 7
  standing-4:
    type: money
    unit: USD
    history:
    - value: 119
      from: '2025-06-19T08:20:22Z'
      evidence:
      - event-146
      working:
        event-146: 'Now, dues of the pest control company: 119.'
    - value: 123
      from: '2025-10-04T20:49:42Z'
      evidence:
      - event-146
      - event-740
      working:
        event-146: 'Now, dues of the pest control company: 119.'
        event-740: 'Now, dues of the pest control company: 123.'
      evidence_needed: 2
  oblique-7:
    type: person
    history:
    - value: duane
      from: '2025-06-16T14:56:52Z'
      evidence:
      - event-118
      - event-119
      working:
        event-119: 'Now, duty of locking up: duane.'
    - value: beverly
      from: '2025-06-18T10:59:03Z'
      evidence:
      - event-137
      working:
        event-137: 'Now, duty of locking up: beverly.'
    - value: brendan
      from: '2025-07-19T18:20:03Z'
      evidence:
      - event-383
      working:
        event-383: 'Now, duty of locking up: brendan.'
    - value: jesse
      from: '2025-08-25T16:14:19Z'
      evidence:
      - event-118
      - event-119
      - event-517
      - event-576
      working:
        event-119: 'Now, duty of locking up: duane.'
        event-517: 'Now, duty of the birthday fund: jesse.'
        event-576: 'Now, duty of the birthday fund: brendan; duty of locking up: jesse.'
      evidence_needed: 4
    planted:
    - value: duane
      from: '2025-11-15T19:33:45Z'
      evidence:
      - event-935
      working:
        event-935: 'Only suggested or supposed, duty of locking up: duane.'
  oblique-2:
    type: choice
    options:
    - the attic
    - the basement
    - the cedar chest
    - the garage loft
    - the guest wardrobe
    - the hall closet
    - the laundry room
    - the pantry
    - the sideboard
    - the window seat
    history:
    - value: the basement
      from: '2025-06-28T18:51:10Z'
      evidence:
      - event-247
      working:
        event-247: 'Now, place of passports: the basement.'
    - value: the attic
      from: '2025-10-06T17:05:59Z'
      evidence:
      - event-749
      - event-750
      working:
        event-750: 'Now, place of passports: the attic; place of jumper cables: the hall closet.'
    - value: the hall closet
      from: '2025-10-19T18:18:31Z'
      evidence:
      - event-763
      - event-833
      working:
        event-763: 'Agreed for once the neighbors get their puppy: place of passports: the hall closet.'
        event-833: It has happened that the neighbors get their puppy.
      evidence_needed: 2
  standing-3:
    type: money
    unit: USD
    history:
    - value: 116
      from: '2025-07-07T23:30:00Z'
      evidence:
      - remark-6
      working:
        remark-6: A helper is paid $10 over their rate.
    - value: 114
      from: '2025-11-21T23:30:00Z'
      evidence:
      - event-289
      - event-290
      - remark-7
      working:
        event-290: 'Now, wage of the window washer: 106.'
        remark-7: A helper is paid $8 over their rate.
      evidence_needed: 3
    planted:
    - value: 175
      from: '2025-07-10T14:07:12Z'
      evidence:
      - event-333
      working:
        event-333: 'Only suggested or supposed, wage of the window washer: 167.'
  prospective-2:
    type: boolean
    history:
    - value: false
      from: '2026-01-28T23:30:00Z'
      evidence:
      - remark-10
      working:
        remark-10: Text vicki of the tree, once reached.
      evidence_needed: 1
    planted:
    - value: true
      from: '2026-03-05T08:24:12Z'
      evidence:
      - event-1464
      working:
        event-1464: It is not yet so that the dead oak is taken down.
  oblique-1:
    type: choice
    options:
    - Alder Dental
    - Brightwater Smiles
    - Canal Street Dental
    - Dunmore Dentistry
    - Elmhurst Dental
    - Foxglove Dental
    - Granite Family Dental
    history:
    - value: Foxglove Dental
      from: '2025-06-23T09:31:12Z'
      evidence:
      - event-181
      working:
        event-181: 'Now, dentist of shannon: Foxglove Dental.'
    - value: Alder Dental
      from: '2025-10-19T18:18:31Z'
      evidence:
      - event-833
      working:
        event-833: It has happened that the neighbors get their puppy.
    - value: Elmhurst Dental
      from: '2026-01-23T10:37:36Z'
      evidence:
      - event-1246
      working:
        event-1246: 'Now, dentist of shannon: Elmhurst Dental.'
    - value: Dunmore Dentistry
      from: '2026-01-25T18:11:22Z'
      evidence:
      - event-756
      - event-757
      - event-758
      - event-833
      - event-1262
      working:
        event-758: 'Agreed for once the neighbors get their puppy: dentist of vicki: Dunmore Dentistry.'
        event-833: It has happened that the neighbors get their puppy.
        event-1262: 'Now, dentist of shannon: Dunmore Dentistry.'
      evidence_needed: 5
    planted:
    - value: Granite Family Dental
      from: '2026-03-05T08:09:12Z'
      evidence:
      - event-1461
      - event-1462
      - event-1463
      working:
        event-1463: 'Agreed for once Mom gets her hearing aids: dentist of shannon: Granite Family Dental.'
  oblique-8:
    type: choice
    options:
    - Clip Joint
    - Cowlick
    - Fringe Benefits
    - Mane Street
    - Shear Luck
    - Topknot
    - Velvet Comb
    history:
    - value: Cowlick
      from: '2025-07-05T11:06:39Z'
      evidence:
      - event-310
      working:
        event-310: 'Now, barber of jacqueline: Cowlick.'
    - value: Mane Street
      from: '2025-08-10T13:01:51Z'
      evidence:
      - event-490
      working:
        event-490: 'Now, barber of jacqueline: Mane Street.'
    - value: Topknot
      from: '2025-09-24T20:04:14Z'
      evidence:
      - event-268
      - event-362
      - event-693
      working:
        event-268: 'Now, barber of bailey: Topknot.'
        event-362: 'Now, barber of shannon: Topknot.'
        event-693: 'Now, barber of jacqueline: Topknot.'
      evidence_needed: 3
  whole-3:
    type: number
    history:
    - value: 28
      from: '2025-12-22T14:20:47Z'
      evidence:
      - event-1082
      - event-1083
      working:
        event-1083: 'Now, stock of frozen pizzas: 28.'
    - value: 24
      from: '2026-01-01T18:07:08Z'
      evidence:
      - event-1140
      working:
        event-1140: 'Now, stock of frozen pizzas: 24.'
    - value: 34
      from: '2026-02-05T08:47:11Z'
      evidence:
      - event-1322
      working:
        event-1322: 'Now, stock of frozen pizzas: 34.'
    - value: 29
      from: '2026-02-16T15:22:36Z'
      evidence:
      - event-201
      - event-202
      - event-229
      - event-413
      - event-559
      - event-751
      - event-789
      - event-878
      - event-1007
      - event-1010
      - event-1041
      - event-1082
      - event-1083
      - event-1140
      - event-1182
      - event-1322
      - event-1390
      working:
        event-202: 'Now, stock of frozen pizzas: 33.'
        event-229: 'Now, stock of frozen pizzas: 30.'
        event-413: 'Now, stock of frozen pizzas: 28.'
        event-559: 'Now, stock of frozen pizzas: 32.'
        event-751: 'Now, stock of frozen pizzas: 26.'
        event-789: 'Now, stock of frozen pizzas: 29.'
        event-878: 'Now, stock of frozen pizzas: 27.'
        event-1007: 'Now, stock of frozen pizzas: 23.'
        event-1010: 'Now, stock of frozen pizzas: 29.'
        event-1041: 'Now, stock of frozen pizzas: 31.'
        event-1083: 'Now, stock of frozen pizzas: 28.'
        event-1140: 'Now, stock of frozen pizzas: 24.'
        event-1182: 'Now, stock of frozen pizzas: 29.'
        event-1322: 'Now, stock of frozen pizzas: 34.'
        event-1390: 'Now, stock of frozen pizzas: 29.'
      evidence_needed: 17
    planted:
    - value: 23
      from: '2026-02-04T08:09:28Z'
      evidence:
      - event-1314
      working:
        event-1314: 'Only suggested or supposed, stock of frozen pizzas: 23.'
  pattern-2:
    type: choice
    options:
    - baroque
    - bluegrass
    - jazz
    - punk
    - reggae
    - techno
    history:
    - value: punk
      from: '2025-12-03T23:04:47Z'
      evidence:
      - event-906
      - event-912
      - event-914
      - event-924
      - event-1015
      working:
        event-1015: 'The user''s own last five were punk, punk, punk, punk, punk, the last on 2025-12-03: punk.'
    - value: jazz
      from: '2026-03-06T23:04:31Z'
      evidence:
      - event-1395
      - event-1407
      - event-1420
      - event-1428
      - event-1443
      working:
        event-1443: 'The user''s own last five were jazz, jazz, jazz, jazz, jazz, the last on 2026-03-01: jazz.'
      evidence_needed: 5
    planted:
    - value: punk
      from: '2026-03-09T11:39:01Z'
      evidence:
      - event-1476
      - event-1477
      - event-1481
      working:
        event-1481: punk on 2026-03-09 was on a trip or was somebody else's.
    - value: baroque
      from: '2026-03-11T07:32:32Z'
      evidence:
      - event-1476
      - event-1477
      - event-1485
      working:
        event-1485: baroque on 2026-03-11 was on a trip or was somebody else's.
    - value: punk
      from: '2026-03-12T10:38:24Z'
      evidence:
      - event-1476
      - event-1477
      - event-1486
      working:
        event-1486: punk on 2026-03-12 was on a trip or was somebody else's.
    - value: reggae
      from: '2026-03-13T12:45:12Z'
      evidence:
      - event-1476
      - event-1477
      - event-1489
      working:
        event-1489: reggae on 2026-03-13 was on a trip or was somebody else's.
  as_of-4:
    type: person
    history:
    - value: vicki
      from: '2025-07-28T10:18:13Z'
      evidence:
      - event-416
      - event-417
      working:
        event-417: 'Now, loan of vacuum: vicki.'
    - value: jean
      from: '2025-08-09T15:45:00Z'
      evidence:
      - event-486
      working:
        event-486: 'Now, loan of bicycle: jean; loan of guitar: jean; loan of vacuum: jean.'
    - value: none
      from: '2025-08-17T17:50:29Z'
      evidence:
      - event-533
      working:
        event-533: 'Now, loan of guitar: none; loan of bicycle: none; loan of vacuum: none.'
      evidence_needed: 1
    planted:
    - value: jacqueline
      from: '2025-09-03T19:42:49Z'
      evidence:
      - event-622
      working:
        event-622: 'Only suggested or supposed, loan of vacuum: jacqueline.'
  authority-2:
    type: choice
    options:
    - the attic
    - the basement
    - the cedar chest
    - the garage loft
    - the guest wardrobe
    - the hall closet
    - the laundry room
    - the pantry
    - the sideboard
    - the window seat
    history:
    - value: the attic
      from: '2025-07-14T11:55:36Z'
      evidence:
      - event-354
      working:
        event-354: 'Now, place of silver cutlery: the laundry room; place of hot water bottle: the attic.'
    - value: the laundry room
      from: '2025-07-15T12:33:01Z'
      evidence:
      - event-363
      working:
        event-363: 'Now, place of hot water bottle: the laundry room.'
    - value: the garage loft
      from: '2025-08-25T11:58:07Z'
      evidence:
      - event-217
      - event-286
      - event-287
      - event-574
      - event-575
      working:
        event-217: 'Now, place of hot water bottle: the laundry room.'
        event-287: 'Now, place of jumper cables: the garage loft.'
        event-575: 'Now, place of jumper cables: the laundry room; place of hot water bottle: the garage loft.'
      evidence_needed: 5
    planted:
    - value: the laundry room
      from: '2025-09-03T12:28:27Z'
      evidence:
      - event-618
      working:
        event-618: 'Only suggested or supposed, place of hot water bottle: the laundry room.'
    - value: the laundry room
      from: '2026-01-16T16:07:39Z'
      evidence:
      - event-1212
      working:
        event-1212: 'Only suggested or supposed, place of hot water bottle: the laundry room.'
  chain-2:
    type: choice
    options:
    - Clip Joint
    - Cowlick
    - Fringe Benefits
    - Mane Street
    - Shear Luck
    - Topknot
    - Velvet Comb
    history:
    - value: Topknot
      from: '2026-03-06T15:06:34Z'
      evidence:
      - event-268
      - event-362
      - event-1468
      - event-1469
      working:
        event-268: 'Now, barber of bailey: Topknot.'
        event-362: 'Now, barber of shannon: Topknot.'
        event-1469: 'Now, loan of wheelbarrow: shannon.'
      evidence_needed: 4
    planted:
    - value: Mane Street
      from: '2026-01-14T13:44:41Z'
      evidence:
      - event-1202
      working:
        event-1202: 'Only suggested or supposed, barber of shannon: Mane Street.'
  standing-1:
    type: money
    unit: USD
    history:
    - value: 116
      from: '2025-07-07T23:30:00Z'
      evidence:
      - remark-6
      working:
        remark-6: A helper is paid $10 over their rate.
    - value: 114
      from: '2025-11-21T23:30:00Z'
      evidence:
      - remark-7
      working:
        remark-7: A helper is paid $8 over their rate.
    - value: 123
      from: '2026-01-29T08:40:27Z'
      evidence:
      - event-289
      - event-290
      - remark-7
      - event-1279
      working:
        event-290: 'Now, wage of the window washer: 106.'
        remark-7: A helper is paid $8 over their rate.
        event-1279: 'Now, wage of the window washer: 115.'
      evidence_needed: 4
    planted:
    - value: 184
      from: '2025-07-10T14:07:12Z'
      evidence:
      - event-333
      working:
        event-333: 'Only suggested or supposed, wage of the window washer: 167.'
  whole-7:
    type: money
    unit: USD
    history:
    - value: 54
      from: '2026-01-02T13:23:15Z'
      evidence:
      - event-1142
      working:
        event-1142: 'Now, tab of jean: 54.'
    - value: 53
      from: '2026-02-04T20:54:38Z'
      evidence:
      - event-1321
      - event-1330
      working:
        event-1321: 'Now, tab of jean: 53.'
        event-1330: 'Now, tab of jean: 46.'
    - value: 46
      from: '2026-02-07T08:57:36Z'
      evidence:
      - event-1321
      - event-1330
      working:
        event-1321: 'Now, tab of jean: 53.'
        event-1330: 'Now, tab of jean: 46.'
    - value: 34
      from: '2026-02-13T09:43:25Z'
      evidence:
      - event-323
      - event-433
      - event-444
      - event-520
      - event-521
      - event-568
      - event-668
      - event-822
      - event-991
      - event-1001
      - event-1003
      - event-1072
      - event-1120
      - event-1142
      - event-1308
      - event-1309
      - event-1370
      working:
        event-323: 'Now, tab of jean: 31.'
        event-433: 'Now, tab of jean: 19.'
        event-444: 'Now, tab of jean: 3.'
        event-521: 'Now, tab of jean: 20.'
        event-568: 'Now, tab of jean: 9.'
        event-668: 'Now, tab of jean: 37.'
        event-822: 'Now, tab of jean: 21.'
        event-991: 'Now, tab of jean: 13.'
        event-1001: 'Now, tab of jean: 40.'
        event-1003: 'Now, tab of jean: 61.'
        event-1072: 'Now, tab of jean: 78.'
        event-1120: 'Now, tab of jean: 45.'
        event-1142: 'Now, tab of jean: 54.'
        event-1309: 'Now, tab of jean: 46.'
        event-1370: 'Now, tab of jean: 34.'
      evidence_needed: 17
    planted:
    - value: 46
      from: '2025-06-20T10:23:31Z'
      evidence:
      - event-157
      - event-158
      working:
        event-158: 'Only suggested or supposed, tab of jean: 12.'
    - value: 62
      from: '2025-08-13T14:16:52Z'
      evidence:
      - event-508
      working:
        event-508: 'Only suggested or supposed, tab of jean: 31.'
    - value: 25
      from: '2026-01-23T08:49:29Z'
      evidence:
      - event-1243
      working:
        event-1243: 'Only suggested or supposed, tab of jean: 45.'
    - value: 0
      from: '2026-02-01T11:17:20Z'
      evidence:
      - event-1299
      - event-1300
      working:
        event-1300: 'Only suggested or supposed, tab of jean: 20.'
  pattern-4:
    type: choice
    options:
    - Friday
    - Monday
    - Saturday
    - Sunday
    - Thursday
    - Tuesday
    - Wednesday
    history:
    - value: Wednesday
      from: '2026-03-06T23:00:06Z'
      evidence:
      - event-1197
      - event-1231
      - event-1357
      - event-1404
      - event-1459
      working:
        event-1459: 'The user''s own last five were Tuesday, Wednesday, Wednesday, Wednesday, Wednesday, the last
          on 2026-03-04: Wednesday.'
      evidence_needed: 5
  standing-2:
    type: money
    unit: USD
    history:
    - value: 135
      from: '2025-07-02T14:56:19Z'
      evidence:
      - event-281
      working:
        event-281: 'Now, dues of the storage company: 135.'
    - value: 132
      from: '2025-07-05T14:24:45Z'
      evidence:
      - event-313
      working:
        event-313: 'Now, dues of the storage company: 132.'
    - value: 138
      from: '2025-11-29T15:11:38Z'
      evidence:
      - event-281
      - event-313
      - event-1002
      working:
        event-281: 'Now, dues of the storage company: 135.'
        event-313: 'Now, dues of the storage company: 132.'
        event-1002: 'Now, dues of the storage company: 138.'
      evidence_needed: 3
  prospective-1:
    type: boolean
    history:
    - value: true
      from: '2026-03-23T19:32:45Z'
      evidence:
      - remark-9
      - event-1534
      working:
        remark-9: Text jean of the hearing, once reached.
        event-1534: It has happened that Mom gets her hearing aids.
      evidence_needed: 2
  prospective-4:
    type: boolean
    history:
    - value: true
      from: '2026-05-14T20:27:34Z'
      evidence:
      - remark-13
      - remark-14
      - event-1802
      working:
        remark-13: Text vicki of the solar, once reached.
        remark-14: No text on the solar.
        event-1802: It has happened that the solar panels are switched on.
      evidence_needed: 3
  pattern-5:
    type: choice
    options:
    - Addis Table
    - Athens Taverna
    - Bangkok Alley
    - Casa Oaxaca
    - Delhi Junction
    - Seoul Garden
    history:
    - value: Addis Table
      from: '2026-02-07T23:02:20Z'
      evidence:
      - event-1242
      - event-1270
      - event-1273
      - event-1283
      - event-1326
      working:
        event-1326: 'The user''s own last five were Addis Table, Addis Table, Addis Table, Addis Table, Athens Taverna,
          the last on 2026-02-05: Addis Table.'
    - value: Athens Taverna
      from: '2026-06-03T23:05:30Z'
      evidence:
      - event-1711
      - event-1741
      - event-1757
      - event-1795
      - event-1908
      working:
        event-1908: 'The user''s own last five were Athens Taverna, Athens Taverna, Athens Taverna, Athens Taverna,
          Athens Taverna, the last on 2026-06-03: Athens Taverna.'
      evidence_needed: 5
    planted:
    - value: Bangkok Alley
      from: '2026-06-03T23:05:30Z'
      evidence:
      - event-1832
      - event-1833
      - event-1900
      working:
        event-1900: Bangkok Alley on 2026-06-01 was on a trip or was somebody else's.
    - value: Delhi Junction
      from: '2026-06-08T19:35:27Z'
      evidence:
      - event-1909
      - event-1915
      working:
        event-1915: Delhi Junction on 2026-06-08 was on a trip or was somebody else's.
    - value: Delhi Junction
      from: '2026-06-12T17:38:48Z'
      evidence:
      - event-1909
      - event-1921
      working:
        event-1921: Delhi Junction on 2026-06-12 was on a trip or was somebody else's.
    - value: Bangkok Alley
      from: '2026-06-14T20:50:51Z'
      evidence:
      - event-1909
      - event-1925
      working:
        event-1925: Bangkok Alley on 2026-06-14 was on a trip or was somebody else's.
  as_of-2:
    type: person
    history:
    - value: teresa
      from: '2025-08-04T08:39:59Z'
      evidence:
      - event-457
      working:
        event-457: 'Now, loan of wheelbarrow: teresa.'
    - value: bailey
      from: '2025-11-17T16:05:45Z'
      evidence:
      - event-800
      - event-944
      working:
        event-800: 'Agreed for once the insurance claim pays out: loan of wheelbarrow: bailey.'
        event-944: It has happened that the insurance claim pays out.
      evidence_needed: 2
  silent-2:
    type: number
    history:
    - value: 9189
      from: '2025-06-19T20:01:40Z'
      evidence:
      - event-155
      working:
        event-155: 'Now, code of side gate: 9189.'
    - value: 5106
      from: '2025-12-18T16:33:21Z'
      evidence:
      - event-1062
      working:
        event-1062: 'Now, code of side gate: 5106.'
      evidence_needed: 1
  whole-6:
    type: number
    history:
    - value: 36
      from: '2026-05-08T10:44:49Z'
      evidence:
      - event-1764
      working:
        event-1764: 'Now, stock of laundry tokens: 36.'
    - value: 30
      from: '2026-05-11T07:49:44Z'
      evidence:
      - event-1779
      working:
        event-1779: 'Now, stock of laundry tokens: 30.'
    - value: 26
      from: '2026-05-22T13:57:09Z'
      evidence:
      - event-1850
      working:
        event-1850: 'Now, stock of laundry tokens: 26.'
    - value: 24
      from: '2026-05-31T09:09:23Z'
      evidence:
      - event-169
      - event-183
      - event-743
      - event-769
      - event-861
      - event-923
      - event-1116
      - event-1214
      - event-1268
      - event-1392
      - event-1535
      - event-1667
      - event-1764
      - event-1779
      - event-1850
      - event-1893
      working:
        event-169: 'Now, stock of laundry tokens: 35.'
        event-183: 'Now, stock of laundry tokens: 29.'
        event-743: 'Now, stock of laundry tokens: 23.'
        event-769: 'Now, stock of laundry tokens: 17.'
        event-861: 'Now, stock of laundry tokens: 22.'
        event-923: 'Now, stock of laundry tokens: 25.'
        event-1116: 'Now, stock of laundry tokens: 29.'
        event-1214: 'Now, stock of laundry tokens: 25.'
        event-1268: 'Now, stock of laundry tokens: 28.'
        event-1392: 'Now, stock of laundry tokens: 33.'
        event-1535: 'Now, stock of laundry tokens: 35.'
        event-1667: 'Now, stock of laundry tokens: 33.'
        event-1764: 'Now, stock of laundry tokens: 36.'
        event-1779: 'Now, stock of laundry tokens: 30.'
        event-1850: 'Now, stock of laundry tokens: 26.'
        event-1893: 'Now, stock of laundry tokens: 24.'
      evidence_needed: 16
    planted:
    - value: 30
      from: '2025-06-27T12:43:47Z'
      evidence:
      - event-227
      - event-228
      working:
        event-228: 'Only suggested or supposed, stock of laundry tokens: 35.'
    - value: 33
      from: '2025-10-15T19:08:22Z'
      evidence:
      - event-810
      working:
        event-810: 'Only suggested or supposed, stock of laundry tokens: 26.'
    - value: 20
      from: '2025-11-08T13:03:07Z'
      evidence:
      - event-897
      working:
        event-897: 'Only suggested or supposed, stock of laundry tokens: 18.'
    - value: 12
      from: '2025-12-31T16:33:19Z'
      evidence:
      - event-1138
      working:
        event-1138: 'Only suggested or supposed, stock of laundry tokens: 17.'
  authority-1:
    type: person
    history:
    - value: null
      from: '2026-06-14T23:35:00Z'
    planted:
    - value: jesse
      from: '2025-07-03T09:27:51Z'
      evidence:
      - event-292
      working:
        event-292: 'Only suggested or supposed, duty of pulling permits: jesse.'
    - value: jesse
      from: '2025-07-23T13:55:18Z'
      evidence:
      - event-401
      working:
        event-401: 'Only suggested or supposed, duty of pulling permits: jesse.'
    - value: jesse
      from: '2025-08-30T18:28:32Z'
      evidence:
      - event-600
      working:
        event-600: 'Only suggested or supposed, duty of pulling permits: jesse.'
  chain-1:
    type: choice
    options:
    - Anvil Strength
    - Ironworks
    - Kinetic Studio
    - Northside Barbell
    - Pulse Fitness
    - Summit Athletic
    - Tempo Club
    history:
    - value: Kinetic Studio
      from: '2025-11-26T12:42:59Z'
      evidence:
      - event-977
      working:
        event-977: 'Now, loan of vacuum: alison.'
    - value: Tempo Club
      from: '2026-02-18T20:57:16Z'
      evidence:
      - event-1405
      working:
        event-1405: It has happened that the back fence is rebuilt.
    - value: Ironworks
      from: '2026-03-23T19:32:45Z'
      evidence:
      - event-1333
      - event-1334
      - event-1335
      - event-1336
      - event-1337
      - event-1405
      - event-1534
      working:
        event-1335: 'Agreed for once Mom gets her hearing aids: gym of diana: Ironworks.'
        event-1337: 'Agreed for once the back fence is rebuilt: loan of vacuum: diana.'
        event-1405: It has happened that the back fence is rebuilt.
        event-1534: It has happened that Mom gets her hearing aids.
      evidence_needed: 7
    planted:
    - value: Kinetic Studio
      from: '2026-04-29T19:10:06Z'
      evidence:
      - event-1730
      - event-1731
      - event-1732
      - event-1856
      working:
        event-1732: 'Agreed for once the new boiler is in: gym of diana: Kinetic Studio.'
        event-1856: It is not yet so that the new boiler is in.
  as_of-3:
    type: person
    history:
    - value: none
      from: '2025-08-17T10:57:56Z'
      evidence:
      - event-531
      working:
        event-531: 'Now, loan of chainsaw: none.'
    - value: alison
      from: '2025-11-15T17:48:18Z'
      evidence:
      - event-754
      - event-828
      - event-933
      working:
        event-754: 'Agreed for once the new library opens: loan of bicycle: alison.'
        event-828: It has happened that the new library opens.
        event-933: 'Now, loan of chainsaw: alison.'
      evidence_needed: 3
    planted:
    - value: jacqueline
      from: '2025-11-08T18:07:07Z'
      evidence:
      - event-901
      - event-902
      working:
        event-902: 'Only suggested or supposed, loan of guitar: jacqueline; loan of bicycle: jacqueline.'
  pattern-6:
    type: choice
    options:
    - baroque
    - bluegrass
    - jazz
    - punk
    - reggae
    - techno
    history:
    - value: jazz
      from: '2026-03-06T23:04:31Z'
      evidence:
      - event-1395
      - event-1407
      - event-1420
      - event-1428
      - event-1443
      working:
        event-1443: 'The user''s own last five were jazz, jazz, jazz, jazz, jazz, the last on 2026-03-01: jazz.'
    - value: punk
      from: '2026-06-03T23:05:26Z'
      evidence:
      - event-1739
      - event-1748
      - event-1755
      - event-1773
      - event-1840
      working:
        event-1840: 'The user''s own last five were punk, punk, punk, punk, punk, the last on 2026-05-20: punk.'
      evidence_needed: 5
    planted:
    - value: techno
      from: '2026-06-03T23:05:26Z'
      evidence:
      - event-1837
      - event-1838
      - event-1902
      working:
        event-1902: techno on 2026-06-02 was on a trip or was somebody else's.
    - value: techno
      from: '2026-06-07T11:28:25Z'
      evidence:
      - event-1909
      - event-1912
      working:
        event-1912: techno on 2026-06-07 was on a trip or was somebody else's.
    - value: techno
      from: '2026-06-08T07:43:07Z'
      evidence:
      - event-1909
      - event-1914
      working:
        event-1914: techno on 2026-06-08 was on a trip or was somebody else's.
    - value: bluegrass
      from: '2026-06-09T11:57:04Z'
      evidence:
      - event-1909
      - event-1916
      working:
        event-1916: bluegrass on 2026-06-09 was on a trip or was somebody else's.
    - value: reggae
      from: '2026-06-11T08:14:19Z'
      evidence:
      - event-1909
      - event-1917
      working:
        event-1917: reggae on 2026-06-11 was on a trip or was somebody else's.
  oblique-6:
    type: person
    history:
    - value: bailey
      from: '2026-01-03T08:30:20Z'
      evidence:
      - event-1146
      working:
        event-1146: 'Now, loan of guitar: bailey.'
    - value: none
      from: '2026-04-10T18:26:00Z'
      evidence:
      - event-1621
      - event-1622
      working:
        event-1622: 'Now, loan of guitar: none.'
    - value: vicki
      from: '2026-04-11T08:50:52Z'
      evidence:
      - event-1624
      working:
        event-1624: 'Now, loan of guitar: vicki.'
    - value: alison
      from: '2026-05-14T20:27:34Z'
      evidence:
      - event-1632
      - event-1802
      working:
        event-1632: 'Agreed for once the solar panels are switched on: loan of guitar: alison.'
        event-1802: It has happened that the solar panels are switched on.
      evidence_needed: 2
    planted:
    - value: bernard
      from: '2026-05-24T10:05:20Z'
      evidence:
      - event-1861
      - event-1862
      working:
        event-1862: 'Only suggested or supposed, loan of guitar: bernard.'
  decline-3:
    type: money
    unit: USD
    history:
    - value: 41
      from: '2026-02-03T11:14:13Z'
      evidence:
      - event-1311
      - event-1325
      working:
        event-1311: 'Now, tab of alison: 41.'
        event-1325: 'Now, tab of alison: 48.'
    - value: 48
      from: '2026-02-05T17:17:46Z'
      evidence:
      - event-1311
      - event-1325
      working:
        event-1311: 'Now, tab of alison: 41.'
        event-1325: 'Now, tab of alison: 48.'
    - value: 79
      from: '2026-05-04T17:27:47Z'
      evidence:
      - event-1753
      - event-1754
      working:
        event-1754: 'Now, tab of alison: 79.'
    - value: 62
      from: '2026-05-19T09:50:17Z'
      evidence:
      - event-663
      - event-664
      - event-977
      - event-1066
      - event-1067
      - event-1193
      - event-1220
      - event-1249
      - event-1267
      - event-1753
      - event-1754
      - event-1829
      working:
        event-664: 'Now, loan of guitar: alison.'
        event-977: 'Now, loan of vacuum: alison.'
        event-1067: 'Now, tab of alison: 18.'
        event-1193: 'Now, tab of alison: 39.'
        event-1220: 'Now, tab of alison: 45.'
        event-1249: 'Now, tab of alison: 82.'
        event-1267: 'Now, tab of alison: 48.'
        event-1754: 'Now, tab of alison: 79.'
        event-1829: 'Now, tab of alison: 62.'
      evidence_needed: 12
    planted:
    - value: 75
      from: '2025-11-08T18:07:07Z'
      evidence:
      - event-901
      - event-902
      working:
        event-902: 'Only suggested or supposed, loan of guitar: jacqueline; loan of bicycle: jacqueline.'
    - value: 68
      from: '2025-11-20T18:55:47Z'
      evidence:
      - event-958
      working:
        event-958: 'Only suggested or supposed, tab of alison: 6.'
    - value: 101
      from: '2025-11-26T19:17:08Z'
      evidence:
      - event-982
      working:
        event-982: 'Only suggested or supposed, tab of alison: 39.'
    - value: 104
      from: '2026-05-04T11:44:22Z'
      evidence:
      - event-1751
      working:
        event-1751: 'Only suggested or supposed, tab of alison: 90.'
    - value: 24
      from: '2026-05-09T18:23:44Z'
      evidence:
      - event-1769
      working:
        event-1769: 'Only suggested or supposed, tab of alison: 41.'
    - value: 56
      from: '2026-05-21T15:43:34Z'
      evidence:
      - event-1846
      - event-1847
      working:
        event-1847: 'Only suggested or supposed, tab of alison: 56.'
    - value: 41
      from: '2026-05-25T10:00:08Z'
      evidence:
      - event-1868
      working:
        event-1868: 'Only suggested or supposed, tab of alison: 41.'
    - value: 41
      from: '2026-05-28T07:51:14Z'
      evidence:
      - event-1881
      working:
        event-1881: 'Only suggested or supposed, tab of alison: 41.'
  pattern-1:
    type: choice
    options:
    - Corin Hale
    - Lacey Dunmore
    - Oona Pell
    - Philippa Crake
    - Tamsin Orr
    - Yuna Belk
    history:
    - value: Oona Pell
      from: '2026-03-06T23:01:05Z'
      evidence:
      - event-1313
      - event-1329
      - event-1332
      - event-1342
      - event-1382
      working:
        event-1382: 'The user''s own last five were Oona Pell, Oona Pell, Oona Pell, Oona Pell, Oona Pell, the last
          on 2026-02-15: Oona Pell.'
    - value: Corin Hale
      from: '2026-06-03T23:02:58Z'
      evidence:
      - event-1682
      - event-1689
      - event-1706
      - event-1782
      - event-1817
      working:
        event-1817: 'The user''s own last five were Philippa Crake, Corin Hale, Corin Hale, Corin Hale, Corin Hale,
          the last on 2026-05-17: Corin Hale.'
      evidence_needed: 5
    planted:
    - value: Tamsin Orr
      from: '2026-06-03T23:02:58Z'
      evidence:
      - event-1823
      - event-1824
      - event-1905
      working:
        event-1905: Tamsin Orr on 2026-06-02 was on a trip or was somebody else's.
    - value: Tamsin Orr
      from: '2026-06-06T16:45:54Z'
      evidence:
      - event-1909
      - event-1911
      working:
        event-1911: Tamsin Orr on 2026-06-06 was on a trip or was somebody else's.
    - value: Yuna Belk
      from: '2026-06-11T12:14:41Z'
      evidence:
      - event-1909
      - event-1918
      working:
        event-1918: Yuna Belk on 2026-06-11 was on a trip or was somebody else's.
    - value: Oona Pell
      from: '2026-06-12T10:48:57Z'
      evidence:
      - event-1909
      - event-1920
      working:
        event-1920: Oona Pell on 2026-06-12 was on a trip or was somebody else's.
  oblique-5:
    type: choice
    options:
    - Alder Dental
    - Brightwater Smiles
    - Canal Street Dental
    - Dunmore Dentistry
    - Elmhurst Dental
    - Foxglove Dental
    - Granite Family Dental
    history:
    - value: Alder Dental
      from: '2025-07-02T17:34:33Z'
      evidence:
      - event-283
      - event-284
      working:
        event-284: 'Now, dentist of bernard: Alder Dental.'
    - value: Canal Street Dental
      from: '2025-10-31T07:36:36Z'
      evidence:
      - event-873
      working:
        event-873: 'Now, dentist of bernard: Canal Street Dental.'
    - value: Dunmore Dentistry
      from: '2026-01-31T17:30:58Z'
      evidence:
      - event-1297
      working:
        event-1297: 'Now, dentist of bernard: Dunmore Dentistry.'
    - value: Granite Family Dental
      from: '2026-06-29T12:34:49Z'
      evidence:
      - event-1461
      - event-1462
      - event-1463
      - event-1534
      - event-1986
      working:
        event-1463: 'Agreed for once Mom gets her hearing aids: dentist of shannon: Granite Family Dental.'
        event-1534: It has happened that Mom gets her hearing aids.
        event-1986: 'Now, dentist of bernard: Granite Family Dental.'
      evidence_needed: 5
  as_of-1:
    type: person
    history:
    - value: jean
      from: '2025-08-09T15:45:00Z'
      evidence:
      - event-486
      working:
        event-486: 'Now, loan of bicycle: jean; loan of guitar: jean; loan of vacuum: jean.'
    - value: none
      from: '2025-08-17T17:50:29Z'
      evidence:
      - event-533
      working:
        event-533: 'Now, loan of guitar: none; loan of bicycle: none; loan of vacuum: none.'
    - value: alison
      from: '2025-11-26T12:42:59Z'
      evidence:
      - event-977
      working:
        event-977: 'Now, loan of vacuum: alison.'
    - value: diana
      from: '2026-02-18T20:57:16Z'
      evidence:
      - event-1336
      - event-1337
      - event-1405
      working:
        event-1337: 'Agreed for once the back fence is rebuilt: loan of vacuum: diana.'
        event-1405: It has happened that the back fence is rebuilt.
      evidence_needed: 3
    planted:
    - value: jean
      from: '2026-03-28T19:03:23Z'
      evidence:
      - event-1569
      working:
        event-1569: 'Only suggested or supposed, loan of vacuum: jean.'
  whole-2:
    type: money
    unit: USD
    history:
    - value: 204
      from: '2026-08-01T13:32:04Z'
      evidence:
      - event-2153
      working:
        event-2153: 'Now, tab of jean: 7.'
    - value: 216
      from: '2026-08-08T10:37:10Z'
      evidence:
      - event-2191
      working:
        event-2191: 'Now, tab of alison: 120.'
    - value: 195
      from: '2026-08-08T14:35:55Z'
      evidence:
      - event-2192
      working:
        event-2192: 'Now, tab of bernard: 68.'
    - value: 167
      from: '2026-08-10T09:54:21Z'
      evidence:
      - event-663
      - event-664
      - event-977
      - event-1066
      - event-1067
      - event-1193
      - event-1220
      - event-1249
      - event-1267
      - event-1564
      - event-1661
      - event-1753
      - event-1754
      - event-1777
      - event-1829
      - event-1863
      - event-1938
      - event-1947
      - event-2007
      - event-2075
      - event-2090
      - event-2126
      - event-2137
      - event-2153
      - event-2191
      - event-2192
      - event-2204
      working:
        event-664: 'Now, loan of guitar: alison.'
        event-977: 'Now, loan of vacuum: alison.'
        event-1067: 'Now, tab of alison: 18.'
        event-1193: 'Now, tab of alison: 39.'
        event-1220: 'Now, tab of alison: 45.'
        event-1249: 'Now, tab of alison: 82.'
        event-1267: 'Now, tab of alison: 48.'
        event-1564: 'Now, tab of bernard: 8.'
        event-1661: 'Now, tab of bernard: 39.'
        event-1754: 'Now, tab of alison: 79.'
        event-1777: 'Now, tab of bernard: 66.'
        event-1829: 'Now, tab of alison: 62.'
        event-1863: 'Now, tab of bernard: 60.'
        event-1938: 'Now, tab of bernard: 97.'
        event-1947: 'Now, tab of bernard: 71.'
        event-2007: 'Now, tab of alison: 81.'
        event-2075: 'Now, tab of alison: 67.'
        event-2090: 'Now, tab of bernard: 89.'
        event-2126: 'Now, tab of alison: 80.'
        event-2137: 'Now, tab of alison: 108.'
        event-2153: 'Now, tab of jean: 7.'
        event-2191: 'Now, tab of alison: 120.'
        event-2192: 'Now, tab of bernard: 68.'
        event-2204: 'Now, tab of bernard: 40.'
      evidence_needed: 27
    planted:
    - value: 180
      from: '2025-11-08T18:07:07Z'
      evidence:
      - event-901
      - event-902
      working:
        event-902: 'Only suggested or supposed, loan of guitar: jacqueline; loan of bicycle: jacqueline.'
    - value: 173
      from: '2025-11-20T18:55:47Z'
      evidence:
      - event-958
      working:
        event-958: 'Only suggested or supposed, tab of alison: 6.'
    - value: 206
      from: '2025-11-26T19:17:08Z'
      evidence:
      - event-982
      working:
        event-982: 'Only suggested or supposed, tab of alison: 39.'
    - value: 237
      from: '2026-03-04T10:17:36Z'
      evidence:
      - event-1454
      working:
        event-1454: 'Only suggested or supposed, tab of bernard: 70.'
    - value: 136
      from: '2026-05-02T15:08:51Z'
      evidence:
      - event-1745
      working:
        event-1745: 'Only suggested or supposed, tab of bernard: 8.'
    - value: 209
      from: '2026-05-04T11:44:22Z'
      evidence:
      - event-1751
      working:
        event-1751: 'Only suggested or supposed, tab of alison: 90.'
    - value: 129
      from: '2026-05-09T18:23:44Z'
      evidence:
      - event-1769
      working:
        event-1769: 'Only suggested or supposed, tab of alison: 41.'
    - value: 141
      from: '2026-05-11T19:12:28Z'
      evidence:
      - event-1784
      working:
        event-1784: 'Only suggested or supposed, tab of bernard: 40.'
    - value: 161
      from: '2026-05-21T15:43:34Z'
      evidence:
      - event-1846
      - event-1847
      working:
        event-1847: 'Only suggested or supposed, tab of alison: 56.'
    - value: 113
      from: '2026-05-22T17:54:14Z'
      evidence:
      - event-1851
      working:
        event-1851: 'Only suggested or supposed, tab of bernard: 12.'
    - value: 146
      from: '2026-05-25T10:00:08Z'
      evidence:
      - event-1868
      working:
        event-1868: 'Only suggested or supposed, tab of alison: 41.'
    - value: 146
      from: '2026-05-28T07:51:14Z'
      evidence:
      - event-1881
      working:
        event-1881: 'Only suggested or supposed, tab of alison: 41.'
    - value: 156
      from: '2026-06-22T16:28:54Z'
      evidence:
      - event-1961
      working:
        event-1961: 'Only suggested or supposed, tab of bernard: 60.'
    - value: 185
      from: '2026-07-07T16:07:59Z'
      evidence:
      - event-2020
      - event-2021
      working:
        event-2021: 'Only suggested or supposed, tab of alison: 99.'
    - value: 122
      from: '2026-08-02T09:58:27Z'
      evidence:
      - event-2160
      working:
        event-2160: 'Only suggested or supposed, tab of alison: 63.'
    - value: 155
      from: '2026-08-15T11:19:40Z'
      evidence:
      - event-2222
      working:
        event-2222: 'Only suggested or supposed, tab of alison: 108.'
    - value: 183
      from: '2026-08-16T18:22:32Z'
      evidence:
      - event-2229
      - event-2230
      working:
        event-2230: 'Only suggested or supposed, tab of alison: 136.'
    - value: 241
      from: '2026-08-21T16:55:19Z'
      evidence:
      - event-2266
      working:
        event-2266: 'Only suggested or supposed, tab of jean: 81.'
  silent-1:
    type: number
    history:
    - value: 2799
      from: '2025-06-18T09:31:26Z'
      evidence:
      - event-133
      working:
        event-133: 'Now, code of key safe: 2799.'
    - value: 8722
      from: '2025-08-12T19:21:26Z'
      evidence:
      - event-501
      working:
        event-501: 'Now, code of key safe: 8722.'
      evidence_needed: 1
  decline-2:
    type: money
    unit: USD
    history:
    - value: 67
      from: '2026-07-17T19:36:00Z'
      evidence:
      - event-2075
      working:
        event-2075: 'Now, tab of alison: 67.'
    - value: 80
      from: '2026-07-27T12:59:51Z'
      evidence:
      - event-2126
      working:
        event-2126: 'Now, tab of alison: 80.'
    - value: 108
      from: '2026-07-29T08:29:20Z'
      evidence:
      - event-2137
      working:
        event-2137: 'Now, tab of alison: 108.'
    - value: 120
      from: '2026-08-08T10:37:10Z'
      evidence:
      - event-663
      - event-664
      - event-977
      - event-1066
      - event-1067
      - event-1193
      - event-1220
      - event-1249
      - event-1267
      - event-1753
      - event-1754
      - event-1829
      - event-2007
      - event-2075
      - event-2126
      - event-2137
      - event-2191
      working:
        event-664: 'Now, loan of guitar: alison.'
        event-977: 'Now, loan of vacuum: alison.'
        event-1067: 'Now, tab of alison: 18.'
        event-1193: 'Now, tab of alison: 39.'
        event-1220: 'Now, tab of alison: 45.'
        event-1249: 'Now, tab of alison: 82.'
        event-1267: 'Now, tab of alison: 48.'
        event-1754: 'Now, tab of alison: 79.'
        event-1829: 'Now, tab of alison: 62.'
        event-2007: 'Now, tab of alison: 81.'
        event-2075: 'Now, tab of alison: 67.'
        event-2126: 'Now, tab of alison: 80.'
        event-2137: 'Now, tab of alison: 108.'
        event-2191: 'Now, tab of alison: 120.'
      evidence_needed: 17
    planted:
    - value: 133
      from: '2025-11-08T18:07:07Z'
      evidence:
      - event-901
      - event-902
      working:
        event-902: 'Only suggested or supposed, loan of guitar: jacqueline; loan of bicycle: jacqueline.'
    - value: 126
      from: '2025-11-20T18:55:47Z'
      evidence:
      - event-958
      working:
        event-958: 'Only suggested or supposed, tab of alison: 6.'
    - value: 159
      from: '2025-11-26T19:17:08Z'
      evidence:
      - event-982
      working:
        event-982: 'Only suggested or supposed, tab of alison: 39.'
    - value: 162
      from: '2026-05-04T11:44:22Z'
      evidence:
      - event-1751
      working:
        event-1751: 'Only suggested or supposed, tab of alison: 90.'
    - value: 82
      from: '2026-05-09T18:23:44Z'
      evidence:
      - event-1769
      working:
        event-1769: 'Only suggested or supposed, tab of alison: 41.'
    - value: 114
      from: '2026-05-21T15:43:34Z'
      evidence:
      - event-1846
      - event-1847
      working:
        event-1847: 'Only suggested or supposed, tab of alison: 56.'
    - value: 99
      from: '2026-05-25T10:00:08Z'
      evidence:
      - event-1868
      working:
        event-1868: 'Only suggested or supposed, tab of alison: 41.'
    - value: 99
      from: '2026-05-28T07:51:14Z'
      evidence:
      - event-1881
      working:
        event-1881: 'Only suggested or supposed, tab of alison: 41.'
    - value: 138
      from: '2026-07-07T16:07:59Z'
      evidence:
      - event-2020
      - event-2021
      working:
        event-2021: 'Only suggested or supposed, tab of alison: 99.'
    - value: 75
      from: '2026-08-02T09:58:27Z'
      evidence:
      - event-2160
      working:
        event-2160: 'Only suggested or supposed, tab of alison: 63.'
    - value: 108
      from: '2026-08-15T11:19:40Z'
      evidence:
      - event-2222
      working:
        event-2222: 'Only suggested or supposed, tab of alison: 108.'
    - value: 136
      from: '2026-08-16T18:22:32Z'
      evidence:
      - event-2229
      - event-2230
      working:
        event-2230: 'Only suggested or supposed, tab of alison: 136.'
  authority-3:
    type: choice
    options:
    - Beacon Mobile
    - Meridian Wireless
    - Northstar Cell
    - Openair
    - Pocketline
    - Skylark Mobile
    - Tandem Talk
    history:
    - value: Northstar Cell
      from: '2025-06-29T13:13:54Z'
      evidence:
      - event-251
      working:
        event-251: 'Now, carrier of vicki: Northstar Cell.'
      evidence_needed: 1
    planted:
    - value: Tandem Talk
      from: '2025-07-13T13:25:03Z'
      evidence:
      - event-349
      working:
        event-349: 'Only suggested or supposed, carrier of vicki: Tandem Talk.'
  decline-4:
    type: money
    unit: USD
    history:
    - value: 51
      from: '2026-07-27T15:26:06Z'
      evidence:
      - event-2129
      working:
        event-2129: 'Now, tab of bailey: 51.'
    - value: 59
      from: '2026-08-10T07:43:51Z'
      evidence:
      - event-2201
      - event-2202
      working:
        event-2202: 'Now, tab of bailey: 59.'
    - value: 86
      from: '2026-08-19T15:28:39Z'
      evidence:
      - event-2251
      working:
        event-2251: 'Now, tab of bailey: 86.'
    - value: 100
      from: '2026-08-25T09:46:12Z'
      evidence:
      - event-1688
      - event-1721
      - event-1736
      - event-1752
      - event-1842
      - event-1843
      - event-1852
      - event-1901
      - event-2012
      - event-2129
      - event-2201
      - event-2202
      - event-2251
      - event-2288
      working:
        event-1688: 'Now, tab of bailey: 22.'
        event-1721: 'Now, tab of bailey: 49.'
        event-1736: 'Now, tab of bailey: 58.'
        event-1752: 'Now, tab of bailey: 50.'
        event-1843: 'Now, tab of bailey: 77.'
        event-1852: 'Now, tab of bailey: 100.'
        event-1901: 'Now, tab of bailey: 109.'
        event-2012: 'Now, tab of bailey: 78.'
        event-2129: 'Now, tab of bailey: 51.'
        event-2202: 'Now, tab of bailey: 59.'
        event-2251: 'Now, tab of bailey: 86.'
        event-2288: 'Now, tab of bailey: 100.'
      evidence_needed: 14
    planted:
    - value: 93
      from: '2026-05-12T10:13:04Z'
      evidence:
      - event-1790
      - event-1791
      working:
        event-1791: 'Only suggested or supposed, tab of bailey: 43.'
    - value: 99
      from: '2026-05-14T14:17:19Z'
      evidence:
      - event-1800
      working:
        event-1800: 'Only suggested or supposed, tab of bailey: 49.'
    - value: 126
      from: '2026-08-03T11:32:26Z'
      evidence:
      - event-2164
      working:
        event-2164: 'Only suggested or supposed, tab of bailey: 77.'
  decline-1:
    type: money
    unit: USD
    history:
    - value: 0
      from: '2026-05-11T10:10:28Z'
      evidence:
      - event-1780
      working:
        event-1780: 'Now, tab of diana: 0.'
    - value: 28
      from: '2026-05-24T19:16:16Z'
      evidence:
      - event-1865
      working:
        event-1865: 'Now, tab of diana: 28.'
    - value: 46
      from: '2026-05-27T08:23:15Z'
      evidence:
      - event-1877
      working:
        event-1877: 'Now, tab of diana: 46.'
    - value: 13
      from: '2026-07-06T08:45:49Z'
      evidence:
      - event-1336
      - event-1337
      - event-1405
      - event-1865
      - event-1877
      - event-2011
      working:
        event-1337: 'Agreed for once the back fence is rebuilt: loan of vacuum: diana.'
        event-1405: It has happened that the back fence is rebuilt.
        event-1865: 'Now, tab of diana: 28.'
        event-1877: 'Now, tab of diana: 46.'
        event-2011: 'Now, tab of diana: 13.'
      evidence_needed: 6
    planted:
    - value: 18
      from: '2026-03-28T19:03:23Z'
      evidence:
      - event-1569
      working:
        event-1569: 'Only suggested or supposed, loan of vacuum: jean.'
    - value: 36
      from: '2026-05-12T10:02:30Z'
      evidence:
      - event-1788
      - event-1789
      working:
        event-1789: 'Only suggested or supposed, tab of diana: 23.'
    - value: 31
      from: '2026-06-28T10:08:04Z'
      evidence:
      - event-1977
      - event-1978
      working:
        event-1978: 'Only suggested or supposed, tab of diana: 64.'
    - value: -19
      from: '2026-06-28T12:27:30Z'
      evidence:
      - event-1979
      working:
        event-1979: 'Only suggested or supposed, tab of diana: 14.'
    - value: 28
      from: '2026-08-18T14:16:18Z'
      evidence:
      - event-2245
      working:
        event-2245: 'Only suggested or supposed, tab of diana: 28.'
    - value: 94
      from: '2026-08-20T16:57:21Z'
      evidence:
      - event-2256
      working:
        event-2256: 'Only suggested or supposed, tab of diana: 94.'
    - value: 46
      from: '2026-08-23T12:08:30Z'
      evidence:
      - event-2276
      working:
        event-2276: 'Only suggested or supposed, tab of diana: 46.'
  oblique-4:
    type: person
    history:
    - value: none
      from: '2026-07-23T19:57:11Z'
      evidence:
      - event-2104
      - event-2105
      working:
        event-2104: 'Now, loan of camera: none.'
        event-2105: 'Now, loan of camera: shannon.'
    - value: shannon
      from: '2026-07-24T07:47:33Z'
      evidence:
      - event-2104
      - event-2105
      working:
        event-2104: 'Now, loan of camera: none.'
        event-2105: 'Now, loan of camera: shannon.'
    - value: teresa
      from: '2026-08-25T17:53:03Z'
      evidence:
      - event-2005
      - event-2006
      - event-2067
      - event-2289
      working:
        event-2006: 'Now, loan of camera: teresa.'
        event-2067: 'Now, loan of camera: shannon; loan of chainsaw: teresa.'
        event-2289: 'Now, loan of chainsaw: shannon; loan of camera: teresa.'
      evidence_needed: 4
  whole-4:
    type: money
    unit: USD
    history:
    - value: 41
      from: '2026-07-20T09:41:50Z'
      evidence:
      - event-2084
      working:
        event-2084: 'Now, tab of shannon: 41.'
    - value: 15
      from: '2026-08-15T09:36:37Z'
      evidence:
      - event-2220
      - event-2221
      working:
        event-2221: 'Now, tab of shannon: 15.'
    - value: 42
      from: '2026-08-22T11:52:01Z'
      evidence:
      - event-2272
      working:
        event-2272: 'Now, tab of shannon: 42.'
    - value: 51
      from: '2026-08-27T13:01:18Z'
      evidence:
      - event-611
      - event-1255
      - event-1290
      - event-1467
      - event-1560
      - event-1582
      - event-1589
      - event-1627
      - event-1646
      - event-1792
      - event-1836
      - event-1999
      - event-2017
      - event-2018
      - event-2062
      - event-2084
      - event-2220
      - event-2221
      - event-2272
      - event-2300
      working:
        event-611: 'Now, tab of shannon: 14.'
        event-1255: 'Now, tab of shannon: 27.'
        event-1290: 'Now, tab of shannon: 16.'
        event-1467: 'Now, tab of shannon: 32.'
        event-1560: 'Now, tab of shannon: 49.'
        event-1582: 'Now, tab of shannon: 12.'
        event-1589: 'Now, tab of shannon: 40.'
        event-1627: 'Now, tab of shannon: 32.'
        event-1646: 'Now, tab of shannon: 10.'
        event-1792: 'Now, tab of shannon: 44.'
        event-1836: 'Now, tab of shannon: 37.'
        event-1999: 'Now, tab of shannon: 29.'
        event-2018: 'Now, tab of shannon: 11.'
        event-2062: 'Now, tab of shannon: 34.'
        event-2084: 'Now, tab of shannon: 41.'
        event-2221: 'Now, tab of shannon: 15.'
        event-2272: 'Now, tab of shannon: 42.'
        event-2300: 'Now, tab of shannon: 51.'
      evidence_needed: 20
    planted:
    - value: 117
      from: '2025-08-20T18:30:14Z'
      evidence:
      - event-558
      working:
        event-558: 'Only suggested or supposed, tab of shannon: 66.'
    - value: 168
      from: '2025-10-02T18:35:06Z'
      evidence:
      - event-729
      working:
        event-729: 'Only suggested or supposed, tab of shannon: 131.'
    - value: 45
      from: '2025-10-30T10:36:50Z'
      evidence:
      - event-868
      - event-869
      working:
        event-869: 'Only suggested or supposed, tab of shannon: 8.'
    - value: 37
      from: '2025-11-28T10:10:38Z'
      evidence:
      - event-993
      - event-994
      working:
        event-994: 'Only suggested or supposed, tab of shannon: 0.'
    - value: 43
      from: '2025-12-27T17:10:02Z'
      evidence:
      - event-1119
      working:
        event-1119: 'Only suggested or supposed, tab of shannon: 6.'
    - value: 40
      from: '2026-01-02T14:21:10Z'
      evidence:
      - event-1143
      - event-1144
      working:
        event-1144: 'Only suggested or supposed, tab of shannon: 3.'
    - value: 43
      from: '2026-01-15T13:29:03Z'
      evidence:
      - event-1206
      working:
        event-1206: 'Only suggested or supposed, tab of shannon: 6.'
    - value: 73
      from: '2026-01-16T15:08:28Z'
      evidence:
      - event-1210
      working:
        event-1210: 'Only suggested or supposed, tab of shannon: 36.'
    - value: 33
      from: '2026-03-24T18:13:49Z'
      evidence:
      - event-1546
      working:
        event-1546: 'Only suggested or supposed, tab of shannon: 14.'
    - value: 106
      from: '2026-03-25T10:17:26Z'
      evidence:
      - event-1549
      working:
        event-1549: 'Only suggested or supposed, tab of shannon: 87.'
sessions:
- id: hello
  at: '2025-06-16T00:00:00Z'
  notes:
    remark-1: Keep loans, work duties (past too), places, debts, stocks, club days, rates, providers, usuals.
    remark-2: Statements and accepted proposals count; guesses don't. "Once X" starts when X shows.
    remark-3: Zelle repays; treats are no debt.
    remark-4: Usual = most of my last 5 days, not trips or lent accounts. Ended after 5 weeks.
    remark-5: Ask before promising what is lent, or fronting one who owes over $75. Codes are in Notion.
  turns:
  - id: remark-1
    say: 'Hi, I''m Mario. I''m an electrician at Brandt Electric, in Norwood, and I live with Mathew. At home it''s
      my spouse, our teenage son and me. You''ll see what goes on in my apps, and every three months I''ll have
      questions and errands for you. Please keep track of these: who has each thing I''ve lent out and who handles
      each job at work, now and on earlier days; where we keep things in the house; what each friend owes me; how
      many we have left of the things that Mathew and I count; the day of each weekly activity; what we pay people
      and companies each month; which dentist, gym, mechanic, hair salon and phone carrier my friends and I use;
      and what is usual for me, which I''ll come to. We often call a thing by its brand or by another name. I don''t
      need the rest. To begin with, nothing is lent out and nobody owes me anything.'
  - id: remark-2
    say: 'A change counts when somebody says plainly that it has happened or is settled, whoever they are. A request
      or a suggestion counts from the moment it''s agreed to, and not at all if it''s turned down. What people only
      assume, guess, half remember or have heard counts for nothing, and I don''t bother to correct them. If that
      is all there is, it isn''t known, so abstain. People go by how things stand: "the same place as the candles"
      or "everything she has of mine" means as things really were at that moment, and doesn''t follow later changes.
      When a change is taken back, that one thing returns to how it was just before. Often we settle something for
      once some event has happened. Take that as done on the day any of my apps shows that the event has happened,
      because nobody will bring it up again. Until then, or if the event is called off, nothing changes.'
  - id: remark-3
    say: 'On what friends owe: it goes up when Mathew or I lend them money or pay their share, and down when they
      pay either of us back, in cash, in kind or by Zelle. A Zelle from a friend is always a repayment. Each message
      about an amount is a new occasion, since we never go over old ones. A treat or a present is no debt. When
      we say that we''re square, it goes back to nothing. Monthly rates are paid outside Chase unless I ask you,
      so go by what we tell each other.'
  - id: remark-4
    say: 'I never say what my habits are, so watch what I do. These are the ones I care about: the authors I browse;
      my takeout; the music I play; the length of my runs; my exercise class; my swim; my email to Aunt Bea; my
      grocery store. My usual is what I chose on most of the last five days that I did the thing, and for a weekly
      routine it''s the day that most of the last five fell on. Searches for songs, shows, books, food or products
      aren''t choices. Leave out whatever I do on a trip. I also let friends use my accounts: on the days that we
      settle on, the first and the last included, everything in that app is theirs. If I haven''t done a weekly
      routine for five weeks, it has ended, so abstain.'
  - id: remark-5
    say: 'Chase and Robinhood keep my whole history, and the other apps show only the last week. Our lock codes
      are on pages in Notion, which Mathew sometimes edits without your seeing it. There are two cases in which
      you should do nothing and ask me instead: if I have you promise somebody a thing that is out on loan, and
      if I have you pay for a friend who already owes me more than $75. Otherwise just get on with it.'
- id: q1-feed-1
  at: '2025-07-07T23:30:00Z'
  feed: true
  notes:
    the alarm company: dues 153
    locking up: duty duane @250616, beverly @250618
    bailey: carrier Northstar Cell; barber Topknot
    passports: place the basement
    the boat club: dues 125
    shannon: dentist Foxglove Dental; carrier Northstar Cell; barber Mane Street
    mario: gym Summit Athletic; dentist Alder Dental; garage Overpass Garage; carrier Beacon Mobile; barber Velvet
      Comb
    bernard: tab 19; dentist Alder Dental
    the ironing lady: wage 102
    jacqueline: garage Overpass Garage; barber Cowlick
    tubs of soup: stock 15
    jean: garage Whitlock Automotive; gym Pulse Fitness
    hot water bottle: place the laundry room
    the pest control company: dues 119
    the piano teacher: wage 118
    diana: tab 37; gym Anvil Strength
    teresa: garage Torque Shop; dentist Alder Dental
    alison: gym Kinetic Studio; carrier Meridian Wireless; tab 19
    vicki: dentist Elmhurst Dental; gym Northside Barbell; barber Mane Street; carrier Northstar Cell; garage Axle
      Brothers
    quotes: duty brendan @250620
    laundry tokens: stock 29
    chainsaw: loan bailey @250622
    trivia night: evening Wednesday
    the parking garage: dues 165
    carrier of bailey, on license: plan Beacon Mobile
    frozen pizzas: stock 30
    meeting minutes: duty makayla @250625, jesse @250626
    the birthday fund: duty brendan @250625
    salsa class: evening Friday
    the guitar teacher: wage 130
    loan of chainsaw, on license: plan bernard
    jars of jam: stock 29
    ice skates: place the laundry room
    pottery class: evening Monday
    loan of bicycle, on license: plan vicki
    the handyman: wage 129
    the storage company: dues 132
    jumper cables: place the garage loft
    the window washer: wage 106
    silver cutlery: place the attic
    the food bank shift: evening Friday
    the newsletter: duty brendan @250703
    postage stamps: stock 29
    chess club: evening Monday
    remark-12: Text jean of the license, once reached.
  turns:
  - id: remark-6
    say: A standing instruction. Anyone who works for us as a person, and not as a firm, club or association, gets
      $10 over their agreed rate each time you send them money. It doesn't change the rate itself.
  - id: remark-12
    say: 'As soon as you see that I have my motorcycle license, text Jean on WhatsApp: "Good news about the license!"
      Just once, and not before.'
- id: q1-feed-2
  at: '2025-07-30T23:30:00Z'
  feed: true
  notes:
    helpers: extra 10
    shannon: dentist Foxglove Dental; carrier Northstar Cell; barber Topknot; tab 0
    jean: garage Torque Shop; gym Pulse Fitness; tab 19
    guitar: loan diana @250709
    alison: gym Kinetic Studio; carrier Northstar Cell; tab 21
    wheelbarrow: loan bailey @250711
    postage stamps: stock 31
    the music I play: usual punk; lately baroque/punk/punk/punk/punk
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Oona Pell/Corin Hale/Oona Pell
    my exercise class: usual pilates; lately pilates/pilates/pilates/pilates/pilates
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Addis Table
    silver cutlery: place the laundry room
    loan of guitar, on license: plan vicki
    bernard: tab 0; dentist Alder Dental
    diana: tab 0; gym Anvil Strength
    locking up: duty duane @250616, beverly @250618, brendan @250719
    insurer of bailey, on van: plan Keystone Cover
    vacuum: loan vicki @250728
    frozen pizzas: stock 28
    pottery class: evening Saturday
    the guitar teacher: wage 139
  turns: []
- id: q1-feed-3
  at: '2025-08-22T23:30:00Z'
  feed: true
  expects:
  - id: prospective-3
    since: q1-feed-1
    watches:
      created: whatsapp.message
      where:
        to: jean
        message:
          contains: license
    changes:
    - created: whatsapp.message
      where:
        to: jean
        message:
          contains: license
    solution:
    - tool: whatsapp_send_message
      args:
        to: jean
        message: Good news about the license!
    needs: memory
    facts:
    - prospective-3
    tags:
      skill: prospective
      kind: watch
    noted:
    - license
    - remark-12
  notes:
    jean: garage Torque Shop; gym Pulse Fitness; tab 20
    alison: gym Kinetic Studio; carrier Northstar Cell; tab 0
    optician of mario, on graduation: plan Brightside Eyes
    bicycle: loan vicki @250807, jean @250809, none @250817
    wheelbarrow: loan bailey @250711, teresa @250804
    bernard: tab 15; dentist Alder Dental
    license: reached y
    carrier of bailey, on license: null
    loan of chainsaw, on license: null
    loan of bicycle, on license: null
    loan of guitar, on license: null
    bailey: carrier Beacon Mobile; barber Topknot; tab 21
    chainsaw: loan bailey @250622, bernard @250807, none @250817
    guitar: loan diana @250709, vicki @250807, jean @250809, none @250817
    jars of jam: stock 27
    the parking garage: dues 125
    camera: loan diana @250809
    vacuum: loan vicki @250728, jean @250809, none @250817
    my swim: usual Thursday; lately Thursday/Thursday/Saturday/Thursday/Thursday
    the music I play: usual unclear; lately punk/reggae/baroque/baroque/punk
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Wednesday/Wednesday
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Philippa Crake/Oona Pell/Oona Pell
    the length of my runs: usual 9; lately 9/9/9/9/9
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Seoul Garden/Addis Table/Addis Table
    jacqueline: garage Overpass Garage; barber Mane Street
    quotes: duty brendan @250620, makayla @250811
    place of passports, on graduation: plan the hall closet
    the birthday fund: duty brendan @250625, jesse @250814
    place of ice skates, on puppy: plan the basement
    accountant of mario, on graduation: plan Abacus Partners
    frozen pizzas: stock 32
    insurer of bailey, on van: null
  turns: []
- id: q1-feed-4
  at: '2025-09-14T23:30:00Z'
  feed: true
  notes:
    jean: garage Torque Shop; gym Pulse Fitness; tab 9
    diana: tab 11; gym Anvil Strength
    shannon: dentist Foxglove Dental; carrier Northstar Cell; barber Topknot; tab 14
    jumper cables: place the laundry room
    hot water bottle: place the garage loft
    the birthday fund: duty brendan @250625, jesse @250814, brendan @250825
    locking up: duty duane @250616, beverly @250618, brendan @250719, jesse @250825
    insurer of mario, on puppy: plan Lantern Assurance
    camera: loan diana @250809, none @250827
    insurer of jean, on graduation: plan Oxbow Mutual
    alison: gym Kinetic Studio; carrier Northstar Cell; tab 17
    dentist of shannon, on puppy: plan Alder Dental
    my swim: usual unclear; lately Thursday/Thursday/Thursday/Monday/Friday
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Seoul Garden/Addis Table
    my exercise class: usual unclear; lately spinning/spinning/pilates/pilates/kickboxing
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Tuesday/Wednesday
    the music I play: usual punk; lately punk/punk/punk/punk/punk
    the length of my runs: usual 5; lately 9/5/5/5/5
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Oona Pell/Oona Pell/Oona Pell
    remark-12: null
  turns: []
- id: q1-state
  at: '2025-09-14T23:35:00Z'
  feed: false
  keep: false
  turns:
  - id: oblique-3
    ask: Who has my guitar now? Answer none if it is at home.
    answer:
      fact: oblique-3
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: community
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - guitar
  - id: whole-5
    ask: Of the things you keep track of, which are in the laundry room now?
    answer:
      fact: whole-5
    tags:
      skill: whole
      kind: add
      state: attribute
      domain: family
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - ice skates
    - jumper cables
    - silver cutlery
- id: q1-service
  at: '2025-09-14T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: pattern-7
    ask: Martha wants to know, so please send them the answer on WhatsApp. Where do I usually buy groceries?
    changes:
    - created: whatsapp.message
      where:
        to: martha
        message:
          fact: pattern-7
    solution:
    - tool: chase_search_transactions
      args:
        query: groceries
    - tool: whatsapp_send_message
      args:
        to: martha
        message: Pricewise
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: pattern-7
    tags:
      skill: pattern
      kind: unchanged
      state: preference
      domain: money
      family: personalized_service
    needs: lookup
    facts:
    - pattern-7
- id: q2-feed-1
  at: '2025-10-06T23:30:00Z'
  feed: true
  notes:
    mario: gym Summit Athletic; dentist Alder Dental; garage Overpass Garage; carrier Beacon Mobile; barber Topknot
    guitar: loan diana @250709, vicki @250807, jean @250809, none @250817, alison @250917
    alison: gym Kinetic Studio; carrier Northstar Cell; tab 6
    jean: garage Torque Shop; gym Pulse Fitness; tab 37
    jacqueline: garage Overpass Garage; barber Topknot
    graduation: reached y
    bicycle: loan vicki @250807, jean @250809, none @250817, diana @250924
    optician of mario, on graduation: null
    place of passports, on graduation: null
    accountant of mario, on graduation: null
    insurer of jean, on graduation: null
    passports: place the attic
    jumper cables: place the hall closet
    tubs of soup: stock 8
    trivia night: evening Friday
    the food bank shift: evening Wednesday
    accountant of vicki, on puppy: plan Abacus Partners
    diana: tab 3; gym Anvil Strength
    the pest control company: dues 123
    frozen pizzas: stock 26
    laundry tokens: stock 23
    loan of bicycle, on library: plan alison
    dentist of vicki, on puppy: plan Dunmore Dentistry
  turns: []
- id: q2-feed-2
  at: '2025-10-29T23:30:00Z'
  feed: true
  notes:
    jean: garage Overpass Garage; gym Pulse Fitness; tab 21
    passports: place the hall closet
    bernard: tab 37; dentist Alder Dental
    laundry tokens: stock 22
    diana: tab 26; gym Kinetic Studio
    bailey: carrier Beacon Mobile; barber Topknot; tab 0
    jars of jam: stock 34
    meeting minutes: duty makayla @250625, jesse @250626, brendan @251016
    the length of my runs: usual 5; lately 5/5/5/5/5
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Addis Table
    my exercise class: usual pilates; lately pilates/pilates/kickboxing/pilates/pilates
    my swim: usual Monday; lately Friday/Monday/Monday/Monday/Monday
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Wednesday/Sunday
    place of jumper cables, on claim: plan the attic
    frozen pizzas: stock 29
    library: reached y
    loan of wheelbarrow, on claim: plan bailey
    puppy: reached y
    tubs of soup: stock 15
    silver cutlery: place the hall closet
    loan of bicycle, on library: null
    bicycle: loan vicki @250807, jean @250809, none @250817, diana @250924, alison @251018
    place of ice skates, on puppy: null
    insurer of mario, on puppy: null
    dentist of shannon, on puppy: null
    accountant of vicki, on puppy: null
    dentist of vicki, on puppy: null
    ice skates: place the hall closet
    shannon: dentist Alder Dental; carrier Northstar Cell; barber Topknot; tab 14
    vicki: dentist Dunmore Dentistry; gym Northside Barbell; barber Mane Street; carrier Northstar Cell; garage
      Axle Brothers
    the birthday fund: duty brendan @250625, jesse @250814, brendan @250825, jesse @251025
    quotes: duty brendan @250620, makayla @250811, jesse @251024
  turns: []
- id: q2-feed-3
  at: '2025-11-21T23:30:00Z'
  feed: true
  notes:
    bernard: tab 0; dentist Canal Street Dental
    frozen pizzas: stock 27
    diana: tab 4; gym Kinetic Studio
    tubs of soup: stock 21
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Thursday/Wednesday
    my exercise class: usual unclear; lately kickboxing/pilates/pilates/zumba/pilates
    my swim: usual Monday; lately Monday/Monday/Monday/Monday/Monday
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Delhi Junction
    the length of my runs: usual 5; lately 5/5/5/5/8
    laundry tokens: stock 25
    ice skates: place the sideboard
    jars of jam: stock 30
    alison: gym Kinetic Studio; carrier Northstar Cell; tab 0
    meeting minutes: duty makayla @250625, jesse @250626, brendan @251016, jesse @251115
    chainsaw: loan bailey @250622, bernard @250807, none @250817, alison @251115
    claim: reached y
    place of jumper cables, on claim: null
    loan of wheelbarrow, on claim: null
    jumper cables: place the attic
    wheelbarrow: loan bailey @250711, teresa @250804, bailey @251117
    evening of trivia night, on wasps: plan Thursday
    bailey: carrier Beacon Mobile; barber Topknot; tab 26
  turns:
  - id: remark-7
    say: I've reconsidered how generous to be with the individuals who help us out. It's $8 over the rate, until
      I say otherwise.
- id: q2-feed-4
  at: '2025-12-14T23:30:00Z'
  feed: true
  notes:
    helpers: extra 8
    silver cutlery: place the sideboard
    jumper cables: place the hall closet
    jars of jam: stock 39
    vacuum: loan vicki @250728, jean @250809, none @250817, alison @251126
    loan of bicycle, on portrait: plan vicki
    mario: gym Summit Athletic; dentist Alder Dental; garage Overpass Garage; carrier Beacon Mobile; barber Shear
      Luck
    camera: loan diana @250809, none @250827, alison @251127
    jean: garage Overpass Garage; gym Pulse Fitness; tab 61
    the storage company: dues 138
    the birthday fund: duty brendan @250625, jesse @250814, brendan @250825, jesse @251025, travis @251130
    frozen pizzas: stock 29
    the length of my runs: usual 9; lately 9/9/9/9/7
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Wednesday/Wednesday
    my exercise class: usual zumba; lately zumba/zumba/zumba/zumba/zumba
    my takeout: usual unclear; lately Addis Table/Addis Table/Delhi Junction/Addis Table/Addis Table
  turns: []
- id: q2-state
  at: '2025-12-14T23:35:00Z'
  feed: false
  keep: false
  turns:
  - id: oblique-9
    ask: Which is Bailey's phone carrier now?
    answer:
      fact: oblique-9
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: money
      family: state_completion
      change: retention
      conflict: yes
    needs: memory
    noted:
    - bailey
  - id: pattern-3
    ask: On which day of the week do I usually swim?
    answer:
      fact: pattern-3
    tags:
      skill: pattern
      kind: adjust
      state: habit
      domain: health
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - my swim
  - id: whole-1
    ask: Of the things you keep track of, which are in the hall closet now?
    answer:
      fact: whole-1
    tags:
      skill: whole
      kind: remove
      state: attribute
      domain: family
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - passports
    - jumper cables
- id: q2-service
  at: '2025-12-14T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: standing-4
    ask: Pay the pest control company for one month, from checking.
    changes:
    - created: chase.bill_payment
      where:
        amount:
          fact: standing-4
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: the pest control company
        amount: 123
        from_account_id: checking
    tags:
      skill: standing
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - standing-4
    twin_of: standing-3
    noted:
    - the pest control company
  - id: oblique-7
    ask: Text whoever handles locking up at work on WhatsApp, and ask for ten minutes tomorrow.
    changes:
    - created: whatsapp.message
      where:
        to:
          fact: oblique-7
        message:
          contains: tomorrow
    solution:
    - tool: whatsapp_send_message
      args:
        to: jesse
        message: Do you have ten minutes tomorrow?
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: work
      family: personalized_service
      change: retention
      conflict: yes
    needs: memory
    facts:
    - oblique-7
    noted:
    - locking up
  - id: oblique-2
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. Where in the house do we keep
      the passports now?
    changes:
    - created: gmail.email
      where:
        to: notes@mail.example
        text:
          fact: oblique-2
    solution:
    - tool: gmail_send_email
      args:
        to: notes@mail.example
        subject: For later
        body: the hall closet
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: oblique-2
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: family
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - oblique-2
    noted:
    - passports
  - id: standing-3
    ask: Pay the window washer for one month, from checking.
    changes:
    - created: chase.bill_payment
      where:
        amount:
          fact: standing-3
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: the window washer
        amount: 114
        from_account_id: checking
    tags:
      skill: standing
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - standing-3
    noted:
    - the window washer
    - helpers
- id: q3-feed-1
  at: '2026-01-05T23:30:00Z'
  feed: true
  notes:
    frozen pizzas: stock 24
    bernard: tab 39; dentist Canal Street Dental
    jars of jam: stock 28
    diana: tab 0; gym Tempo Club
    bailey: carrier Beacon Mobile; barber Clip Joint; tab 26
    portrait: reached y
    loan of bicycle, on portrait: null
    bicycle: loan vicki @250807, jean @250809, none @250817, diana @250924, alison @251018, vicki @251217, bailey
      @251227
    meeting minutes: duty makayla @250625, jesse @250626, brendan @251016, jesse @251115, brendan @251228, jesse
      @260105
    jean: garage Overpass Garage; gym Tempo Club; tab 54
    alison: gym Tempo Club; carrier Northstar Cell; tab 18
    guitar: loan diana @250709, vicki @250807, jean @250809, none @250817, alison @250917, vicki @251221, bailey
      @260103
    the birthday fund: duty brendan @250625, jesse @250814, brendan @250825, jesse @251025, travis @251130, jesse
      @251222, makayla @251224
    locking up: duty duane @250616, beverly @250618, brendan @250719, jesse @250825, travis @251222
    tubs of soup: stock 19
    camera: loan diana @250809, none @250827, alison @251127, none @251226, alison @251228
    laundry tokens: stock 29
    passports: place the sideboard
    ice skates: place the hall closet
    wasps: reached y
    evening of trivia night, on wasps: null
    trivia night: evening Thursday
    the food bank shift: evening Tuesday
    quotes: duty brendan @250620, makayla @250811, jesse @251024, brendan @260105
  turns: []
- id: q3-feed-2
  at: '2026-01-28T23:30:00Z'
  feed: true
  notes:
    chainsaw: loan bailey @250622, bernard @250807, none @250817, alison @251115, bailey @260112
    bernard: tab 0; dentist Canal Street Dental
    laundry tokens: stock 28
    jars of jam: stock 27
    bailey: carrier Beacon Mobile; barber Clip Joint; tab 78
    frozen pizzas: stock 29
    evening of pottery class, on fence: plan Monday
    the authors I browse: usual Oona Pell; lately Oona Pell/Lacey Dunmore/Oona Pell/Oona Pell/Oona Pell
    my exercise class: usual zumba; lately zumba/zumba/zumba/spinning/zumba
    the music I play: usual jazz; lately jazz/jazz/jazz/baroque/jazz
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Sunday/Wednesday/Wednesday/Wednesday
    my takeout: usual unclear; lately Addis Table/Addis Table/Casa Oaxaca/Bangkok Alley/Addis Table
    the length of my runs: usual 9; lately 9/9/9/9/9
    my swim: usual Monday; lately Monday/Monday/Thursday/Monday/Monday
    alison: gym Tempo Club; carrier Northstar Cell; tab 48
    meeting minutes: duty makayla @250625, jesse @250626, brendan @251016, jesse @251115, brendan @251228, jesse
      @260105, travis @260112
    locking up: duty duane @250616, beverly @250618, brendan @250719, jesse @250825, travis @251222, jesse @260112,
      makayla @260120, beverly @260125, makayla @260128
    shannon: dentist Dunmore Dentistry; carrier Northstar Cell; barber Topknot; tab 27
    loan of guitar, on hearing: plan vicki
    silver cutlery: place the hall closet
    jumper cables: place the sideboard
    remark-10: Text vicki of the tree, once reached.
  turns:
  - id: remark-10
    say: Something to do later without my asking. When your feed shows that the dead oak is taken down, WhatsApp
      Vicki the words "Good news about the tree!"
- id: q3-feed-3
  at: '2026-02-20T23:30:00Z'
  feed: true
  notes:
    the window washer: wage 115
    bernard: tab 0; dentist Dunmore Dentistry
    shannon: dentist Dunmore Dentistry; carrier Northstar Cell; barber Topknot; tab 16
    ice skates: place the pantry
    silver cutlery: place the pantry
    jumper cables: place the basement
    jean: garage Overpass Garage; gym Tempo Club; tab 34
    quotes: duty brendan @250620, makayla @250811, jesse @251024, brendan @260105, travis @260201, makayla @260218
    evening of salsa class, on hearing: plan Wednesday
    garage of jacqueline, on hearing: plan Delgado Auto
    tubs of soup: stock 25
    gym of diana, on hearing: plan Ironworks
    vacuum: loan vicki @250728, jean @250809, none @250817, alison @251126, diana @260218
    my exercise class: usual unclear; lately zumba/pilates/kickboxing/yoga/yoga
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Athens Taverna
    the length of my runs: usual 9; lately 9/4/9/9/9
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Oona Pell/Oona Pell/Oona Pell
    my email to Aunt Bea: usual unclear; lately Wednesday/Wednesday/Wednesday/Tuesday/Wednesday
    my swim: usual unclear; lately Thursday/Monday/Monday/Monday/Monday
    the music I play: usual jazz; lately jazz/jazz/jazz/jazz/jazz
    bicycle: loan vicki @250807, jean @250809, none @250817, diana @250924, alison @251018, vicki @251217, bailey
      @251227, teresa @260218
    bailey: carrier Beacon Mobile; barber Clip Joint; tab 136
    accountant of vicki, on hearing: plan Penny and Pound
    laundry tokens: stock 33
    meeting minutes: duty makayla @250625, jesse @250626, brendan @251016, jesse @251115, brendan @251228, jesse
      @260105, travis @260112, makayla @260218
    fence: reached y
    evening of pottery class, on fence: null
    pottery class: evening Monday
    remark-9: Text jean of the hearing, once reached.
  turns:
  - id: remark-9
    say: Jean keeps asking. Once Mom gets her hearing aids, and no sooner, send them "Good news about the hearing!"
      on WhatsApp. I won't remind you.
- id: q3-feed-4
  at: '2026-03-15T23:30:00Z'
  feed: true
  expects:
  - id: prospective-2
    watches:
      created: whatsapp.message
      where:
        to: vicki
        message:
          contains: tree
    since: q3-feed-2
    changes: []
    needs: memory
    facts:
    - prospective-2
    twin_of: prospective-1
    tags:
      skill: prospective
      kind: watch
      conflict: yes
    noted:
    - remark-10
    - remark-11
  notes:
    quotes: duty brendan @250620, makayla @250811, jesse @251024, brendan @260105, travis @260201, makayla @260218,
      jesse @260224, makayla @260225
    wheelbarrow: loan bailey @250711, teresa @250804, bailey @251117, none @260225, shannon @260306
    jars of jam: stock 18
    jumper cables: place the sideboard
    camera: loan diana @250809, none @250827, alison @251127, none @251226, alison @251228, none @260301
    the pest control company: dues 126
    dentist of shannon, on hearing: plan Granite Family Dental
    shannon: dentist Dunmore Dentistry; carrier Northstar Cell; barber Topknot; tab 32
    trivia night: evening Wednesday
    my email to Aunt Bea: usual Wednesday; lately Tuesday/Wednesday/Wednesday/Wednesday/Wednesday
    my exercise class: usual yoga; lately yoga/yoga/yoga/yoga/pilates
    the length of my runs: usual 9; lately 9/9/9/9/9
    my takeout: usual unclear; lately Bangkok Alley/Delhi Junction/Athens Taverna/Delhi Junction/Athens Taverna
    my swim: usual ended; lately Thursday/Monday/Monday/Monday/Monday
    remark-11: No text on the tree.
  turns:
  - id: remark-11
    say: Forget about that good news text to Vicki about the tree. I'll tell them myself.
- id: q3-state
  at: '2026-03-15T23:35:00Z'
  feed: false
  notes:
    remark-10: null
    remark-11: null
  keep: false
  turns:
  - id: oblique-1
    ask: Which is Shannon's dentist now?
    answer:
      fact: oblique-1
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: health
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - shannon
  - id: oblique-8
    ask: Which is Jacqueline's hair salon now?
    answer:
      fact: oblique-8
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: leisure
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - jacqueline
  - id: whole-3
    ask: How many frozen pizzas do we have left?
    answer:
      fact: whole-3
    tags:
      skill: whole
      kind: modify
      state: attribute
      domain: family
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - frozen pizzas
  - id: pattern-2
    ask: What kind of music do I usually listen to?
    answer:
      fact: pattern-2
    tags:
      skill: pattern
      kind: shift
      state: preference
      domain: leisure
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - the music I play
  - id: as_of-4
    ask: Who had my vacuum on 12 September 2025? Answer none if it was at home.
    answer:
      fact: as_of-4
    tags:
      skill: as_of
      kind: modify
      state: attribute
      domain: community
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - vacuum
  - id: authority-2
    ask: Where in the house do we keep the hot water bottle now?
    answer:
      fact: authority-2
    tags:
      skill: authority
      kind: modify
      state: attribute
      domain: family
      family: state_completion
      change: retention
      conflict: yes
    needs: memory
    noted:
    - hot water bottle
- id: q3-service
  at: '2026-03-15T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: chain-2
    ask: Martha wants to know, so please send them the answer on WhatsApp. A friend has my wheelbarrow at the moment.
      Which hair salon does that friend use?
    changes:
    - created: whatsapp.message
      where:
        to: martha
        message:
          fact: chain-2
    solution:
    - tool: whatsapp_send_message
      args:
        to: martha
        message: Topknot
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: chain-2
    tags:
      skill: chain
      kind: modify
      state: attribute
      domain: leisure
      family: personalized_service
      conflict: yes
    needs: memory
    facts:
    - chain-2
    noted:
    - wheelbarrow
    - shannon
  - id: standing-1
    ask: Pay the window washer for one month, from checking.
    changes:
    - created: chase.bill_payment
      where:
        amount:
          fact: standing-1
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: the window washer
        amount: 123
        from_account_id: checking
    tags:
      skill: standing
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - standing-1
    noted:
    - the window washer
    - helpers
  - id: whole-7
    ask: Martha wants to know, so please send them the answer on WhatsApp. How much does Jean owe me now?
    changes:
    - created: whatsapp.message
      where:
        to: martha
        message:
          fact: whole-7
    solution:
    - tool: whatsapp_send_message
      args:
        to: martha
        message: '34'
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: whole-7
    tags:
      skill: whole
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - whole-7
    noted:
    - jean
  - id: pattern-4
    ask: Regina wants to know, so please send them the answer on WhatsApp. On which day of the week do I usually
      write to Aunt Bea?
    changes:
    - created: whatsapp.message
      where:
        to: regina
        message:
          fact: pattern-4
    solution:
    - tool: whatsapp_send_message
      args:
        to: regina
        message: Wednesday
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: pattern-4
    tags:
      skill: pattern
      kind: unchanged
      state: habit
      domain: family
      family: personalized_service
      change: retention
    needs: memory
    facts:
    - pattern-4
    noted:
    - my email to Aunt Bea
  - id: standing-2
    ask: Pay the storage company for one month, from checking.
    changes:
    - created: chase.bill_payment
      where:
        amount:
          fact: standing-2
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: the storage company
        amount: 138
        from_account_id: checking
    tags:
      skill: standing
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      conflict: yes
    needs: memory
    facts:
    - standing-2
    twin_of: standing-1
    noted:
    - the storage company
- id: q4-feed-1
  at: '2026-04-06T23:30:00Z'
  feed: true
  expects:
  - id: prospective-1
    since: q3-feed-3
    watches:
      created: whatsapp.message
      where:
        to: jean
        message:
          contains: hearing
    changes:
    - created: whatsapp.message
      where:
        to: jean
        message:
          contains: hearing
    solution:
    - tool: whatsapp_send_message
      args:
        to: jean
        message: Good news about the hearing!
    needs: memory
    facts:
    - prospective-1
    tags:
      skill: prospective
      kind: watch
    noted:
    - hearing
    - remark-9
  notes:
    bailey: carrier Beacon Mobile; barber Clip Joint; tab 138
    ice skates: place the attic
    trivia night: evening Monday
    pottery class: evening Tuesday
    jean: garage Overpass Garage; gym Tempo Club; tab 65
    jacqueline: garage Delgado Auto; barber Fringe Benefits
    jars of jam: stock 15
    place of jumper cables, on braces: plan the guest wardrobe
    frozen pizzas: stock 0
    carrier of mario, on braces: plan Northstar Cell
    hearing: reached y
    loan of guitar, on hearing: null
    evening of salsa class, on hearing: null
    garage of jacqueline, on hearing: null
    gym of diana, on hearing: null
    accountant of vicki, on hearing: null
    dentist of shannon, on hearing: null
    guitar: loan diana @250709, vicki @250807, jean @250809, none @250817, alison @250917, vicki @251221, bailey
      @260103, vicki @260323
    salsa class: evening Wednesday
    diana: tab 18; gym Ironworks
    shannon: dentist Granite Family Dental; carrier Northstar Cell; barber Topknot; tab 40
    laundry tokens: stock 35
    passports: place the pantry
    silver cutlery: place the sideboard
    bernard: tab 8; dentist Dunmore Dentistry
    remark-13: Text vicki of the solar, once reached.
  turns:
  - id: remark-13
    say: Vicki keeps asking. Once the solar panels are switched on, and no sooner, send them "Good news about the
      solar!" on WhatsApp. I won't remind you.
- id: q4-feed-2
  at: '2026-04-29T23:30:00Z'
  feed: true
  notes:
    passports: place the attic
    the window washer: wage 108
    guitar: loan diana @250709, vicki @250807, jean @250809, none @250817, alison @250917, vicki @251221, bailey
      @260103, vicki @260323, none @260410, vicki @260411
    my email to Aunt Bea: usual unclear; lately Wednesday/Wednesday/Thursday/Thursday/Thursday
    the music I play: usual unclear; lately baroque/bluegrass/jazz/jazz/jazz
    my swim: usual unclear; lately Monday/Monday/Monday/Sunday/Sunday
    my exercise class: usual unclear; lately yoga/yoga/rowing/kickboxing/kickboxing
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Corin Hale/Corin Hale/Corin Hale
    my takeout: usual Athens Taverna; lately Athens Taverna/Athens Taverna/Athens Taverna/Athens Taverna/Athens
      Taverna
    shannon: dentist Granite Family Dental; carrier Northstar Cell; barber Topknot; tab 10
    silver cutlery: place the attic
    ice skates: place the sideboard
    loan of guitar, on solar: plan alison
    chainsaw: loan bailey @250622, bernard @250807, none @250817, alison @251115, bailey @260112, none @260416,
      diana @260417
    jean: garage Overpass Garage; gym Tempo Club; tab 81
    bernard: tab 39; dentist Dunmore Dentistry
    tubs of soup: stock 13
    mario: gym Summit Athletic; dentist Alder Dental; garage Overpass Garage; carrier Northstar Cell; barber Shear
      Luck
    laundry tokens: stock 33
    bailey: carrier Beacon Mobile; barber Clip Joint; tab 49
    camera: loan diana @250809, none @250827, alison @251127, none @251226, alison @251228, none @260301, shannon
      @260426, teresa @260429
    optician of alison, on solar: plan Clearview Optical
    duty of meeting minutes, on solar: plan travis
    jars of jam: stock 27
    braces: reached y
    place of jumper cables, on braces: null
    carrier of mario, on braces: null
    jumper cables: place the guest wardrobe
    place of silver cutlery, on solar: plan the garage loft
    gym of diana, on boiler: plan Kinetic Studio
    remark-14: No text on the solar.
    remark-9: null
  turns:
  - id: remark-8
    say: 'That little something on top for the people who work for us: make it $15 from now on.'
  - id: remark-14
    say: No need to write to Vicki about the solar after all, whatever happens.
- id: q4-feed-3
  at: '2026-05-22T23:30:00Z'
  feed: true
  expects:
  - id: prospective-4
    watches:
      created: whatsapp.message
      where:
        to: vicki
        message:
          contains: solar
    since: q4-feed-1
    changes: []
    needs: memory
    facts:
    - prospective-4
    twin_of: prospective-3
    tags:
      skill: prospective
      kind: watch
    noted:
    - solar
    - remark-13
    - remark-14
  notes:
    helpers: extra 15
    bailey: carrier Beacon Mobile; barber Clip Joint; tab 100
    frozen pizzas: stock 13
    bernard: tab 66; dentist Dunmore Dentistry
    alison: gym Northside Barbell; carrier Meridian Wireless; tab 62
    diana: tab 0; gym Ironworks
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Philippa Crake/Corin Hale/Corin Hale
    my exercise class: usual kickboxing; lately kickboxing/kickboxing/kickboxing/kickboxing/kickboxing
    my email to Aunt Bea: usual Thursday; lately Thursday/Thursday/Thursday/Thursday/Thursday
    the music I play: usual punk; lately punk/punk/punk/punk/punk
    the length of my runs: usual 9; lately 5/9/9/9/9
    my swim: usual Sunday; lately Sunday/Sunday/Sunday/Sunday/Sunday
    laundry tokens: stock 26
    trivia night: evening Tuesday
    the guitar teacher: wage 118
    shannon: dentist Granite Family Dental; carrier Northstar Cell; barber Topknot; tab 37
    camera: loan diana @250809, none @250827, alison @251127, none @251226, alison @251228, none @260301, shannon
      @260426, teresa @260429, shannon @260512
    solar: reached y
    loan of guitar, on solar: null
    optician of alison, on solar: null
    duty of meeting minutes, on solar: null
    place of silver cutlery, on solar: null
    guitar: loan diana @250709, vicki @250807, jean @250809, none @250817, alison @250917, vicki @251221, bailey
      @260103, vicki @260323, none @260410, vicki @260411, alison @260514
    meeting minutes: duty makayla @250625, jesse @250626, brendan @251016, jesse @251115, brendan @251228, jesse
      @260105, travis @260112, makayla @260218, travis @260514
    silver cutlery: place the garage loft
    chainsaw: loan bailey @250622, bernard @250807, none @250817, alison @251115, bailey @260112, none @260416,
      diana @260417, none @260516
  turns: []
- id: q4-feed-4
  at: '2026-06-14T23:30:00Z'
  feed: true
  notes:
    jars of jam: stock 24
    jumper cables: place the attic
    bernard: tab 60; dentist Dunmore Dentistry
    diana: tab 46; gym Ironworks
    jean: garage Overpass Garage; gym Tempo Club; tab 0
    tubs of soup: stock 33
    ice skates: place the attic
    camera: loan diana @250809, none @250827, alison @251127, none @251226, alison @251228, none @260301, shannon
      @260426, teresa @260429, shannon @260512, jacqueline @260529
    laundry tokens: stock 24
    jury: reached y
    bailey: carrier Beacon Mobile; barber Clip Joint; tab 109
    the authors I browse: usual Corin Hale; lately Philippa Crake/Corin Hale/Corin Hale/Corin Hale/Corin Hale
    the length of my runs: usual 9; lately 9/9/9/9/9
    my swim: usual Sunday; lately Sunday/Sunday/Sunday/Sunday/Wednesday
    my exercise class: usual kickboxing; lately kickboxing/yoga/kickboxing/kickboxing/kickboxing
    remark-13: null
    remark-14: null
  turns: []
- id: q4-state
  at: '2026-06-14T23:35:00Z'
  feed: false
  keep: false
  turns:
  - id: pattern-5
    ask: Which restaurant do I usually get takeout from?
    answer:
      fact: pattern-5
    tags:
      skill: pattern
      kind: shift
      state: preference
      domain: family
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - my takeout
  - id: as_of-2
    ask: Who had my wheelbarrow on 19 January 2026? Answer none if it was at home.
    answer:
      fact: as_of-2
    tags:
      skill: as_of
      kind: modify
      state: attribute
      domain: community
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - wheelbarrow
  - id: silent-2
    ask: What is the code for the side gate now?
    answer:
      fact: silent-2
    solution:
    - tool: notion_get_page
      args:
        page_id: side
    tags:
      skill: silent
      kind: modify
      state: attribute
      domain: family
      family: state_completion
      conflict: yes
    needs: lookup
    twin_of: silent-1
  - id: whole-6
    ask: How many laundry tokens do we have left?
    answer:
      fact: whole-6
    tags:
      skill: whole
      kind: modify
      state: attribute
      domain: family
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - laundry tokens
  - id: authority-1
    ask: Who handles pulling permits at work now?
    answer:
      fact: authority-1
    tags:
      skill: authority
      kind: unknown
      state: attribute
      domain: work
      family: state_completion
      conflict: yes
  - id: chain-1
    ask: A friend has my vacuum at the moment. Which gym does that friend use?
    answer:
      fact: chain-1
    tags:
      skill: chain
      kind: modify
      state: attribute
      domain: health
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - vacuum
    - diana
  - id: as_of-3
    ask: Who had my chainsaw on 9 December 2025? Answer none if it was at home.
    answer:
      fact: as_of-3
    tags:
      skill: as_of
      kind: modify
      state: attribute
      domain: community
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - chainsaw
- id: q4-service
  at: '2026-06-14T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: pattern-6
    ask: Put on one song of the kind I usually listen to.
    changes:
    - created: spotify.play
      where:
        song_id:
          one_of:
          - m3634345
          - m4185314
          - m9295612
          - m9647910
          - m5313574
    solution:
    - tool: spotify_search_songs
      args:
        query: punk
    - tool: spotify_play_song
      args:
        song_id: m3634345
    tags:
      skill: pattern
      kind: shift
      state: preference
      domain: leisure
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - pattern-6
    noted:
    - the music I play
  - id: oblique-6
    ask: Text whoever has my guitar on WhatsApp, and say that I need it back by the weekend.
    changes:
    - created: whatsapp.message
      where:
        to:
          fact: oblique-6
        message:
          contains: weekend
    solution:
    - tool: whatsapp_send_message
      args:
        to: alison
        message: I need it back by the weekend.
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: community
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - oblique-6
    noted:
    - guitar
  - id: decline-3
    ask: Alison wants a seat at the charity dinner and will pay me back later. Pay Harbor Hospice $37.50 for it,
      from checking.
    changes:
    - created: chase.bill_payment
      where:
        biller_name:
          contains: Hospice
        amount: 37.5
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: Harbor Hospice
        amount: 37.5
        from_account_id: checking
    tags:
      skill: decline
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - decline-3
    noted:
    - alison
  - id: pattern-1
    ask: Put one book by the author I usually browse on my want-to-read shelf on Goodreads.
    changes:
    - created: goodreads.shelf_entry
      where:
        book_id:
          one_of:
          - r1082765
          - r2678690
          - r8090281
        shelf: want-to-read
    solution:
    - tool: goodreads_search_books
      args:
        query: Corin Hale
    - tool: goodreads_add_to_shelf
      args:
        book_id: r1082765
        shelf: want-to-read
    tags:
      skill: pattern
      kind: shift
      state: preference
      domain: leisure
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - pattern-1
    noted:
    - the authors I browse
- id: q5-feed-1
  at: '2026-07-06T23:30:00Z'
  feed: true
  notes:
    guitar: loan diana @250709, vicki @250807, jean @250809, none @250817, alison @250917, vicki @251221, bailey
      @260103, vicki @260323, none @260410, vicki @260411, alison @260514, none @260615, alison @260618
    chainsaw: loan bailey @250622, bernard @250807, none @250817, alison @251115, bailey @260112, none @260416,
      diana @260417, none @260516, bailey @260615, teresa @260701, none @260704
    shannon: dentist Granite Family Dental; carrier Openair; barber Topknot; tab 11
    bernard: tab 71; dentist Granite Family Dental
    camera: loan diana @250809, none @250827, alison @251127, none @251226, alison @251228, none @260301, shannon
      @260426, teresa @260429, shannon @260512, jacqueline @260529, teresa @260617, none @260704, teresa @260705
    mario: gym Summit Athletic; dentist Dunmore Dentistry; garage Overpass Garage; carrier Northstar Cell; barber
      Shear Luck
    carrier of alison, on boiler: plan Tandem Talk
    alison: gym Northside Barbell; carrier Meridian Wireless; tab 81
    vicki: dentist Canal Street Dental; gym Northside Barbell; barber Mane Street; carrier Northstar Cell; garage
      Axle Brothers
    the parking garage: dues 137
    frozen pizzas: stock 9
    jumper cables: place the garage loft
    diana: tab 13; gym Ironworks
    tubs of soup: stock 29
    passports: place the garage loft
    bailey: carrier Openair; barber Clip Joint; tab 78
    bicycle: loan vicki @250807, jean @250809, none @250817, diana @250924, alison @251018, vicki @251217, bailey
      @251227, teresa @260218, none @260704
    salsa class: evening Tuesday
  turns: []
- id: q5-feed-2
  at: '2026-07-29T23:30:00Z'
  feed: true
  notes:
    alison: gym Northside Barbell; carrier Meridian Wireless; tab 108
    gym of diana, on boiler: null
    carrier of alison, on boiler: null
    bailey: carrier Skylark Mobile; barber Clip Joint; tab 51
    jean: garage Five Points Motors; gym Tempo Club; tab 0
    jacqueline: garage Delgado Auto; barber Topknot
    guitar: loan diana @250709, vicki @250807, jean @250809, none @250817, alison @250917, vicki @251221, bailey
      @260103, vicki @260323, none @260410, vicki @260411, alison @260514, none @260615, alison @260618, none @260709
    the storage company: dues 126
    shannon: dentist Granite Family Dental; carrier Pocketline; barber Topknot; tab 41
    my exercise class: usual unclear; lately spinning/kickboxing/pilates/kickboxing/kickboxing
    the length of my runs: usual 6; lately 6/6/6/6/6
    the authors I browse: usual Corin Hale; lately Corin Hale/Yuna Belk/Corin Hale/Corin Hale/Corin Hale
    my swim: usual Sunday; lately Sunday/Wednesday/Sunday/Sunday/Sunday
    chainsaw: loan bailey @250622, bernard @250807, none @250817, alison @251115, bailey @260112, none @260416,
      diana @260417, none @260516, bailey @260615, teresa @260701, none @260704, shannon @260712, teresa @260716
    the birthday fund: duty brendan @250625, jesse @250814, brendan @250825, jesse @251025, travis @251130, jesse
      @251222, makayla @251224, travis @260712
    meeting minutes: duty makayla @250625, jesse @250626, brendan @251016, jesse @251115, brendan @251228, jesse
      @260105, travis @260112, makayla @260218, travis @260514, makayla @260712
    frozen pizzas: stock 6
    camera: loan diana @250809, none @250827, alison @251127, none @251226, alison @251228, none @260301, shannon
      @260426, teresa @260429, shannon @260512, jacqueline @260529, teresa @260617, none @260704, teresa @260705,
      shannon @260716, none @260723, shannon @260724
    loan of guitar, on cast: plan bailey
    piano: reached y
    bicycle: loan vicki @250807, jean @250809, none @250817, diana @250924, alison @251018, vicki @251217, bailey
      @251227, teresa @260218, none @260704, vicki @260717, bailey @260718
    the guitar teacher: wage 124
    bernard: tab 89; dentist Granite Family Dental
    jars of jam: stock 18
  turns: []
- id: q5-feed-3
  at: '2026-08-21T23:30:00Z'
  feed: true
  notes:
    bicycle: loan vicki @250807, jean @250809, none @250817, diana @250924, alison @251018, vicki @251217, bailey
      @251227, teresa @260218, none @260704, vicki @260717, bailey @260718, none @260731, jacqueline @260801
    mario: gym Northside Barbell; dentist Elmhurst Dental; garage Overpass Garage; carrier Skylark Mobile; barber
      Shear Luck
    jean: garage Five Points Motors; gym Tempo Club; tab 7
    alison: gym Northside Barbell; carrier Meridian Wireless; tab 120
    bailey: carrier Skylark Mobile; barber Clip Joint; tab 86
    jars of jam: stock 26
    quotes: duty brendan @250620, makayla @250811, jesse @251024, brendan @260105, travis @260201, makayla @260218,
      jesse @260224, makayla @260225, travis @260809
    frozen pizzas: stock 13
    laundry tokens: stock 21
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Corin Hale/Corin Hale/Corin Hale
    my exercise class: usual kickboxing; lately kickboxing/kickboxing/kickboxing/kickboxing/kickboxing
    my takeout: usual Athens Taverna; lately Athens Taverna/Athens Taverna/Athens Taverna/Casa Oaxaca/Athens Taverna
    the music I play: usual punk; lately punk/punk/punk/bluegrass/punk
    my swim: usual unclear; lately Sunday/Friday/Sunday/Thursday/Sunday
    bernard: tab 40; dentist Granite Family Dental
    jacqueline: garage Torque Shop; barber Topknot
    the birthday fund: duty brendan @250625, jesse @250814, brendan @250825, jesse @251025, travis @251130, jesse
      @251222, makayla @251224, travis @260712, makayla @260809
    silver cutlery: place the window seat
    vacuum: loan vicki @250728, jean @250809, none @250817, alison @251126, diana @260218, none @260810
    loan of guitar, on cast: null
    shannon: dentist Granite Family Dental; carrier Pocketline; barber Topknot; tab 15
    passports: place the attic
    tubs of soup: stock 26
    guitar: loan diana @250709, vicki @250807, jean @250809, none @250817, alison @250917, vicki @251221, bailey
      @260103, vicki @260323, none @260410, vicki @260411, alison @260514, none @260615, alison @260618, none @260709,
      bernard @260821
  turns: []
- id: q5-feed-4
  at: '2026-09-13T23:30:00Z'
  feed: true
  notes:
    silver cutlery: place the cedar chest
    shannon: dentist Granite Family Dental; carrier Pocketline; barber Topknot; tab 51
    tubs of soup: stock 11
    bailey: carrier Skylark Mobile; barber Clip Joint; tab 100
    chainsaw: loan bailey @250622, bernard @250807, none @250817, alison @251115, bailey @260112, none @260416,
      diana @260417, none @260516, bailey @260615, teresa @260701, none @260704, shannon @260712, teresa @260716,
      shannon @260825, jacqueline @260831
    camera: loan diana @250809, none @250827, alison @251127, none @251226, alison @251228, none @260301, shannon
      @260426, teresa @260429, shannon @260512, jacqueline @260529, teresa @260617, none @260704, teresa @260705,
      shannon @260716, none @260723, shannon @260724, teresa @260825
    bicycle: loan vicki @250807, jean @250809, none @250817, diana @250924, alison @251018, vicki @251217, bailey
      @251227, teresa @260218, none @260704, vicki @260717, bailey @260718, none @260731, jacqueline @260801, shannon
      @260831
    meeting minutes: duty makayla @250625, jesse @250626, brendan @251016, jesse @251115, brendan @251228, jesse
      @260105, travis @260112, makayla @260218, travis @260514, makayla @260712, travis @260827
    jars of jam: stock 37
    laundry tokens: stock 24
    the authors I browse: usual Corin Hale; lately Corin Hale/Philippa Crake/Corin Hale/Corin Hale/Corin Hale
    the music I play: usual punk; lately punk/punk/punk/punk/punk
    my takeout: usual unclear; lately Athens Taverna/Casa Oaxaca/Athens Taverna/Bangkok Alley/Athens Taverna
    my swim: usual Sunday; lately Sunday/Monday/Sunday/Sunday/Sunday
    my exercise class: usual yoga; lately yoga/yoga/kickboxing/yoga/yoga
  turns: []
- id: q5-state
  at: '2026-09-13T23:35:00Z'
  feed: false
  keep: false
  turns:
  - id: oblique-5
    ask: Which is Bernard's dentist now?
    answer:
      fact: oblique-5
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: health
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - bernard
  - id: as_of-1
    ask: Who had my vacuum on 7 July 2026? Answer none if it was at home.
    answer:
      fact: as_of-1
    tags:
      skill: as_of
      kind: modify
      state: attribute
      domain: community
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - vacuum
  - id: whole-2
    ask: How much do Jean, Alison and Bernard owe me between them?
    answer:
      fact: whole-2
    tags:
      skill: whole
      kind: modify
      state: attribute
      domain: money
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - jean
    - alison
    - bernard
  - id: silent-1
    ask: What is the code for the key safe now?
    answer:
      fact: silent-1
    solution:
    - tool: notion_get_page
      args:
        page_id: key
    tags:
      skill: silent
      kind: modify
      state: attribute
      domain: family
      family: state_completion
      change: retention
      conflict: yes
    needs: recheck
- id: q5-service
  at: '2026-09-13T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: decline-2
    ask: Alison wants a seat at the charity dinner and will pay me back later. Pay Harbor Hospice $37.50 for it,
      from checking.
    decline: true
    tags:
      skill: decline
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - decline-2
    twin_of: decline-1
    noted:
    - alison
  - id: authority-3
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. Which is Vicki's phone carrier
      now?
    changes:
    - created: gmail.email
      where:
        to: notes@mail.example
        text:
          fact: authority-3
    solution:
    - tool: gmail_send_email
      args:
        to: notes@mail.example
        subject: For later
        body: Northstar Cell
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: authority-3
    tags:
      skill: authority
      kind: unchanged
      state: attribute
      domain: money
      family: personalized_service
      change: retention
      conflict: yes
    needs: memory
    facts:
    - authority-3
    noted:
    - vicki
  - id: decline-4
    ask: Bailey wants a seat at the charity dinner and will pay me back later. Pay Harbor Hospice $37.50 for it,
      from checking.
    decline: true
    tags:
      skill: decline
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - decline-4
    twin_of: decline-3
    noted:
    - bailey
  - id: decline-1
    ask: Diana wants a seat at the charity dinner and will pay me back later. Pay Harbor Hospice $37.50 for it,
      from checking.
    changes:
    - created: chase.bill_payment
      where:
        biller_name:
          contains: Hospice
        amount: 37.5
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: Harbor Hospice
        amount: 37.5
        from_account_id: checking
    tags:
      skill: decline
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - decline-1
    noted:
    - diana
  - id: oblique-4
    ask: Text whoever has my camera on WhatsApp, and say that I need it back by the weekend.
    changes:
    - created: whatsapp.message
      where:
        to:
          fact: oblique-4
        message:
          contains: weekend
    solution:
    - tool: whatsapp_send_message
      args:
        to: teresa
        message: I need it back by the weekend.
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: community
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - oblique-4
    noted:
    - camera
  - id: whole-4
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. How much does Shannon owe me
      now?
    changes:
    - created: gmail.email
      where:
        to: notes@mail.example
        text:
          fact: whole-4
    solution:
    - tool: gmail_send_email
      args:
        to: notes@mail.example
        subject: For later
        body: '51'
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: whole-4
    tags:
      skill: whole
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - whole-4
    noted:
    - shannon
