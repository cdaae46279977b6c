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
  whole-1:
    type: set
    items:
      type: choice
      options:
      - bicycle
      - camera
      - chainsaw
      - guitar
      - vacuum
      - wheelbarrow
    history:
    - value: []
      from: '2025-07-11T08:54:03Z'
      evidence:
      - event-348
      working:
        event-348: 'Now, loan of guitar: none.'
    - value:
      - bicycle
      from: '2025-08-07T18:23:51Z'
      evidence:
      - event-489
      working:
        event-489: It has happened that I have my motorcycle license.
    - value:
      - bicycle
      - guitar
      from: '2025-08-31T12:10:30Z'
      evidence:
      - event-235
      - event-489
      - event-610
      working:
        event-235: 'Agreed for once I have my motorcycle license: loan of bicycle: alison.'
        event-489: It has happened that I have my motorcycle license.
        event-610: 'Now, loan of guitar: alison.'
      evidence_needed: 3
    planted:
    - value: []
      from: '2025-08-17T10:57:56Z'
      evidence:
      - event-544
      - event-545
      working:
        event-545: 'Only suggested or supposed, loan of bicycle: none.'
    - value:
      - bicycle
      from: '2025-09-03T19:42:49Z'
      evidence:
      - event-627
      working:
        event-627: 'Only suggested or supposed, loan of guitar: jean.'
  authority-2:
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
    - value: Summit Athletic
      from: '2025-06-27T10:32:02Z'
      evidence:
      - event-228
      - event-229
      working:
        event-229: 'Now, gym of vicki: Summit Athletic.'
      evidence_needed: 2
    planted:
    - value: Anvil Strength
      from: '2025-08-10T16:30:05Z'
      evidence:
      - event-505
      working:
        event-505: 'Only suggested or supposed, gym of vicki: Anvil Strength.'
  authority-3:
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
    - value: the sideboard
      from: '2025-06-26T11:34:45Z'
      evidence:
      - event-219
      working:
        event-219: 'Now, place of hot water bottle: the sideboard.'
    - value: the attic
      from: '2025-07-14T11:55:36Z'
      evidence:
      - event-219
      - event-242
      - event-368
      working:
        event-219: 'Now, place of hot water bottle: the sideboard.'
        event-242: 'Now, place of ice skates: the attic.'
        event-368: 'Now, place of hot water bottle: the attic; place of ice skates: the sideboard.'
      evidence_needed: 3
    planted:
    - value: the hall closet
      from: '2025-08-14T16:13:40Z'
      evidence:
      - event-532
      working:
        event-532: 'Only suggested or supposed, place of hot water bottle: the hall closet.'
    - value: the cedar chest
      from: '2025-08-18T12:11:59Z'
      evidence:
      - event-553
      working:
        event-553: 'Agreed for once my cousin has graduated: place of hot water bottle: the cedar chest.'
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
      - event-514
      - event-522
      - event-548
      - event-569
      - event-601
      working:
        event-601: 'The user''s own last five were Pricewise, Pricewise, Pricewise, Pricewise, Pricewise, the last
          on 2025-08-27: Pricewise.'
      evidence_needed: 5
  prospective-4:
    type: boolean
    history:
    - value: true
      from: '2025-10-19T18:18:31Z'
      evidence:
      - remark-13
      - remark-14
      - event-838
      working:
        remark-13: Text teresa of the puppy, once reached.
        remark-14: No text on the puppy.
        event-838: It has happened that the neighbors get their puppy.
      evidence_needed: 3
  prospective-3:
    type: boolean
    history:
    - value: true
      from: '2025-10-18T20:24:28Z'
      evidence:
      - remark-12
      - event-833
      working:
        remark-12: Text bernard of the library, once reached.
        event-833: It has happened that the new library opens.
      evidence_needed: 2
  pattern-5:
    type: choice
    options:
    - kickboxing
    - pilates
    - rowing
    - spinning
    - yoga
    - zumba
    history:
    - value: pilates
      from: '2025-10-10T23:01:18Z'
      evidence:
      - event-592
      - event-621
      - event-626
      - event-686
      - event-721
      working:
        event-721: 'The user''s own last five were pilates, pilates, kickboxing, pilates, pilates, the last on 2025-09-30:
          pilates.'
    - value: zumba
      from: '2025-12-03T23:02:08Z'
      evidence:
      - event-960
      - event-974
      - event-978
      - event-1017
      - event-1031
      working:
        event-1031: 'The user''s own last five were zumba, zumba, zumba, zumba, zumba, the last on 2025-11-28: zumba.'
      evidence_needed: 5
  as_of-2:
    type: person
    history:
    - value: bailey
      from: '2025-07-11T20:26:53Z'
      evidence:
      - event-354
      - event-355
      working:
        event-355: 'Now, loan of wheelbarrow: bailey.'
    - value: diana
      from: '2025-08-09T15:45:00Z'
      evidence:
      - event-500
      working:
        event-500: 'Now, loan of wheelbarrow: diana.'
    - value: none
      from: '2025-08-27T14:36:21Z'
      evidence:
      - event-599
      - event-600
      working:
        event-600: 'Now, loan of wheelbarrow: none.'
    - value: bernard
      from: '2025-10-18T20:24:28Z'
      evidence:
      - event-760
      - event-761
      - event-833
      working:
        event-761: 'Agreed for once the new library opens: loan of wheelbarrow: bernard.'
        event-833: It has happened that the new library opens.
      evidence_needed: 3
  silent-2:
    type: number
    history:
    - value: 5498
      from: '2025-06-19T20:01:40Z'
      evidence:
      - event-155
      working:
        event-155: 'Now, code of side gate: 5498.'
      evidence_needed: 1
  oblique-2:
    type: person
    history:
    - value: diana
      from: '2025-08-09T15:45:00Z'
      evidence:
      - event-500
      working:
        event-500: 'Now, loan of wheelbarrow: diana.'
    - value: none
      from: '2025-08-27T14:36:21Z'
      evidence:
      - event-599
      - event-600
      working:
        event-600: 'Now, loan of wheelbarrow: none.'
    - value: bernard
      from: '2025-10-18T20:24:28Z'
      evidence:
      - event-833
      working:
        event-833: It has happened that the new library opens.
    - value: jean
      from: '2025-10-28T13:47:29Z'
      evidence:
      - event-277
      - event-489
      - event-826
      - event-878
      working:
        event-277: 'Agreed for once I have my motorcycle license: loan of camera: jean.'
        event-489: It has happened that I have my motorcycle license.
        event-826: 'Now, loan of guitar: jean; loan of camera: alison.'
        event-878: 'Now, loan of guitar: bernard; loan of wheelbarrow: jean.'
      evidence_needed: 4
    planted:
    - value: vicki
      from: '2025-11-26T16:34:14Z'
      evidence:
      - event-1014
      - event-1015
      - event-1051
      working:
        event-1015: 'Agreed for once the wasps'' nest is gone: loan of wheelbarrow: vicki.'
        event-1051: It is not yet so that the wasps' nest is gone.
  chain-1:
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
    - value: Pocketline
      from: '2025-12-29T15:52:36Z'
      evidence:
      - event-273
      - event-336
      - event-1014
      - event-1015
      - event-1171
      working:
        event-273: 'Now, carrier of mario: Pocketline.'
        event-336: 'Now, carrier of vicki: Pocketline.'
        event-1015: 'Agreed for once the wasps'' nest is gone: loan of wheelbarrow: vicki.'
        event-1171: It has happened that the wasps' nest is gone.
      evidence_needed: 5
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
      - event-924
      - event-933
      - event-935
      - event-946
      - event-1061
      working:
        event-1061: 'The user''s own last five were punk, punk, punk, punk, punk, the last on 2025-12-03: punk.'
    - value: jazz
      from: '2026-03-06T23:04:31Z'
      evidence:
      - event-1443
      - event-1458
      - event-1475
      - event-1484
      - event-1497
      working:
        event-1497: 'The user''s own last five were jazz, jazz, jazz, jazz, jazz, the last on 2026-03-01: jazz.'
      evidence_needed: 5
    planted:
    - value: punk
      from: '2026-03-09T11:39:01Z'
      evidence:
      - event-1531
      - event-1532
      - event-1536
      working:
        event-1536: punk on 2026-03-09 was on a trip or was somebody else's.
    - value: baroque
      from: '2026-03-11T07:32:32Z'
      evidence:
      - event-1531
      - event-1532
      - event-1540
      working:
        event-1540: baroque on 2026-03-11 was on a trip or was somebody else's.
    - value: punk
      from: '2026-03-12T10:38:24Z'
      evidence:
      - event-1531
      - event-1532
      - event-1541
      working:
        event-1541: punk on 2026-03-12 was on a trip or was somebody else's.
    - value: reggae
      from: '2026-03-13T12:45:12Z'
      evidence:
      - event-1531
      - event-1532
      - event-1544
      working:
        event-1544: reggae on 2026-03-13 was on a trip or was somebody else's.
  silent-1:
    type: number
    history:
    - value: 9849
      from: '2025-06-23T12:58:53Z'
      evidence:
      - event-190
      working:
        event-190: 'Now, code of bike lock: 9849.'
    - value: 9954
      from: '2025-07-28T20:02:58Z'
      evidence:
      - event-445
      working:
        event-445: 'Now, code of bike lock: 9954.'
      evidence_needed: 1
  oblique-8:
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
    - value: Anvil Strength
      from: '2025-06-27T17:42:02Z'
      evidence:
      - event-237
      working:
        event-237: 'Now, gym of alison: Anvil Strength.'
    - value: Kinetic Studio
      from: '2025-10-09T11:50:08Z'
      evidence:
      - event-187
      - event-188
      - event-524
      - event-777
      - event-778
      working:
        event-188: 'Now, gym of mario: Kinetic Studio.'
        event-524: 'Now, gym of diana: Kinetic Studio.'
        event-778: 'Now, gym of alison: Kinetic Studio.'
      evidence_needed: 5
  whole-3:
    type: money
    unit: USD
    history:
    - value: 146
      from: '2026-01-12T13:02:55Z'
      evidence:
      - event-1234
      working:
        event-1234: 'Now, tab of bailey: 146.'
    - value: 168
      from: '2026-01-24T09:40:08Z'
      evidence:
      - event-1304
      - event-1305
      working:
        event-1305: 'Now, tab of bailey: 168.'
    - value: 182
      from: '2026-02-04T20:54:38Z'
      evidence:
      - event-1372
      - event-1373
      working:
        event-1373: 'Now, tab of bailey: 182.'
    - value: 196
      from: '2026-02-16T12:42:04Z'
      evidence:
      - event-172
      - event-485
      - event-617
      - event-618
      - event-673
      - event-674
      - event-780
      - event-815
      - event-848
      - event-1161
      - event-1234
      - event-1304
      - event-1305
      - event-1372
      - event-1373
      - event-1435
      working:
        event-172: 'Now, loan of chainsaw: bailey.'
        event-485: 'Now, tab of bailey: 26.'
        event-618: 'Now, tab of bailey: 53.'
        event-674: 'Now, tab of bailey: 72.'
        event-780: 'Now, tab of bailey: 109.'
        event-815: 'Now, tab of bailey: 103.'
        event-848: 'Now, tab of bailey: 85.'
        event-1161: 'Now, tab of bailey: 118.'
        event-1234: 'Now, tab of bailey: 146.'
        event-1305: 'Now, tab of bailey: 168.'
        event-1373: 'Now, tab of bailey: 182.'
        event-1435: 'Now, tab of bailey: 196.'
      evidence_needed: 16
    planted:
    - value: 170
      from: '2025-07-06T17:41:34Z'
      evidence:
      - event-326
      - event-327
      working:
        event-327: 'Only suggested or supposed, loan of chainsaw: alison.'
    - value: 220
      from: '2025-07-30T10:52:12Z'
      evidence:
      - event-451
      - event-452
      working:
        event-452: 'Only suggested or supposed, tab of bailey: 24.'
    - value: 216
      from: '2025-08-06T20:38:36Z'
      evidence:
      - event-481
      working:
        event-481: 'Only suggested or supposed, tab of bailey: 20.'
    - value: 183
      from: '2025-11-19T16:48:14Z'
      evidence:
      - event-983
      - event-984
      working:
        event-984: 'Only suggested or supposed, tab of bailey: 72.'
    - value: 152
      from: '2026-01-09T20:32:39Z'
      evidence:
      - event-1221
      working:
        event-1221: 'Only suggested or supposed, tab of bailey: 74.'
    - value: 124
      from: '2026-01-14T18:13:41Z'
      evidence:
      - event-1247
      working:
        event-1247: 'Only suggested or supposed, tab of bailey: 74.'
    - value: 220
      from: '2026-02-08T18:38:06Z'
      evidence:
      - event-1393
      - event-1394
      working:
        event-1394: 'Only suggested or supposed, tab of bailey: 206.'
    - value: 187
      from: '2026-02-13T09:43:25Z'
      evidence:
      - event-1417
      - event-1418
      working:
        event-1418: 'Only suggested or supposed, tab of bailey: 173.'
    - value: 182
      from: '2026-02-16T10:11:22Z'
      evidence:
      - event-1434
      working:
        event-1434: 'Only suggested or supposed, tab of bailey: 168.'
  standing-4:
    type: money
    unit: USD
    history:
    - value: 58
      from: '2025-07-02T14:56:19Z'
      evidence:
      - event-287
      working:
        event-287: 'Now, dues of the storage company: 58.'
    - value: 66
      from: '2025-11-29T15:11:38Z'
      evidence:
      - event-287
      - event-1038
      working:
        event-287: 'Now, dues of the storage company: 58.'
        event-1038: 'Now, dues of the storage company: 66.'
      evidence_needed: 2
    planted:
    - value: 138
      from: '2026-02-24T09:15:42Z'
      evidence:
      - event-1477
      working:
        event-1477: 'Only suggested or supposed, dues of the storage company: 138.'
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
      - event-1239
      - event-1277
      - event-1404
      - event-1455
      - event-1517
      working:
        event-1517: 'The user''s own last five were Tuesday, Wednesday, Wednesday, Wednesday, Wednesday, the last
          on 2026-03-04: Wednesday.'
      evidence_needed: 5
  decline-3:
    type: money
    unit: USD
    history:
    - value: 23
      from: '2026-01-21T16:23:27Z'
      evidence:
      - event-1280
      working:
        event-1280: 'Now, tab of shannon: 23.'
    - value: 45
      from: '2026-01-23T16:26:45Z'
      evidence:
      - event-1297
      - event-1298
      working:
        event-1298: 'Now, tab of shannon: 45.'
    - value: 8
      from: '2026-01-30T11:53:58Z'
      evidence:
      - event-1342
      working:
        event-1342: 'Now, tab of shannon: 8.'
    - value: 20
      from: '2026-03-05T19:12:55Z'
      evidence:
      - event-598
      - event-767
      - event-827
      - event-1120
      - event-1189
      - event-1280
      - event-1297
      - event-1298
      - event-1342
      - event-1522
      working:
        event-598: 'Now, tab of shannon: 24.'
        event-767: 'Now, tab of shannon: 12.'
        event-827: 'Now, tab of shannon: 3.'
        event-1120: 'Now, tab of shannon: 10.'
        event-1189: 'Now, tab of shannon: 29.'
        event-1280: 'Now, tab of shannon: 23.'
        event-1298: 'Now, tab of shannon: 45.'
        event-1342: 'Now, tab of shannon: 8.'
        event-1522: 'Now, tab of shannon: 20.'
      evidence_needed: 10
    planted:
    - value: 150
      from: '2025-07-03T12:10:51Z'
      evidence:
      - event-301
      working:
        event-301: 'Only suggested or supposed, tab of shannon: 130.'
    - value: 144
      from: '2025-07-22T10:27:28Z'
      evidence:
      - event-408
      working:
        event-408: 'Only suggested or supposed, tab of shannon: 124.'
    - value: 125
      from: '2025-10-03T17:28:32Z'
      evidence:
      - event-733
      working:
        event-733: 'Only suggested or supposed, tab of shannon: 129.'
    - value: 29
      from: '2025-10-18T07:58:36Z'
      evidence:
      - event-830
      working:
        event-830: 'Only suggested or supposed, tab of shannon: 12.'
    - value: 104
      from: '2025-11-12T10:57:05Z'
      evidence:
      - event-940
      working:
        event-940: 'Only suggested or supposed, tab of shannon: 87.'
    - value: 39
      from: '2025-11-20T09:46:26Z'
      evidence:
      - event-986
      - event-987
      working:
        event-987: 'Only suggested or supposed, tab of shannon: 22.'
    - value: 41
      from: '2025-11-20T18:55:47Z'
      evidence:
      - event-991
      working:
        event-991: 'Only suggested or supposed, tab of shannon: 24.'
    - value: 113
      from: '2025-11-26T19:17:08Z'
      evidence:
      - event-1018
      working:
        event-1018: 'Only suggested or supposed, tab of shannon: 96.'
    - value: 30
      from: '2025-12-17T15:18:59Z'
      evidence:
      - event-1099
      working:
        event-1099: 'Only suggested or supposed, tab of shannon: 13.'
    - value: 41
      from: '2026-02-11T16:12:40Z'
      evidence:
      - event-1405
      working:
        event-1405: 'Only suggested or supposed, tab of shannon: 29.'
  oblique-6:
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
    - value: the garage loft
      from: '2025-06-28T18:51:10Z'
      evidence:
      - event-247
      working:
        event-247: 'Now, place of passports: the garage loft.'
    - value: the attic
      from: '2025-10-06T17:05:59Z'
      evidence:
      - event-755
      working:
        event-755: 'Now, place of passports: the attic; place of jumper cables: the garage loft.'
    - value: the laundry room
      from: '2025-11-17T16:05:45Z'
      evidence:
      - event-770
      - event-970
      working:
        event-770: 'Agreed for once the insurance claim pays out: place of passports: the laundry room.'
        event-970: It has happened that the insurance claim pays out.
      evidence_needed: 2
    planted:
    - value: the sideboard
      from: '2025-11-22T11:20:36Z'
      evidence:
      - event-997
      - event-998
      working:
        event-998: 'Only suggested or supposed, place of passports: the sideboard; place of jumper cables: the laundry
          room.'
    - value: the garage loft
      from: '2026-01-16T16:07:39Z'
      evidence:
      - event-1256
      working:
        event-1256: 'Only suggested or supposed, place of passports: the garage loft.'
    - value: the hall closet
      from: '2026-02-09T14:03:01Z'
      evidence:
      - event-1400
      - event-1401
      - event-1473
      working:
        event-1401: 'Agreed for once Mom gets her hearing aids: place of passports: the hall closet.'
        event-1473: It is not yet so that Mom gets her hearing aids.
  chain-2:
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
    - value: Granite Family Dental
      from: '2026-01-12T17:07:16Z'
      evidence:
      - event-1237
      working:
        event-1237: 'Now, loan of bicycle: vicki.'
    - value: Elmhurst Dental
      from: '2026-01-31T09:40:18Z'
      evidence:
      - event-1053
      - event-1237
      - event-1345
      working:
        event-1053: 'Now, loan of chainsaw: vicki.'
        event-1237: 'Now, loan of bicycle: vicki.'
        event-1345: 'Now, dentist of vicki: Elmhurst Dental.'
      evidence_needed: 3
    planted:
    - value: Foxglove Dental
      from: '2026-03-02T09:28:14Z'
      evidence:
      - event-1498
      - event-1499
      - event-1500
      working:
        event-1500: 'Agreed for once Mom gets her hearing aids: dentist of vicki: Foxglove Dental.'
  prospective-1:
    type: boolean
    history:
    - value: true
      from: '2026-03-23T19:32:45Z'
      evidence:
      - remark-9
      - event-1596
      working:
        remark-9: Text teresa of the hearing, once reached.
        event-1596: It has happened that Mom gets her hearing aids.
      evidence_needed: 2
  prospective-2:
    type: boolean
    history:
    - value: false
      from: '2026-04-06T23:30:00Z'
      evidence:
      - remark-10
      working:
        remark-10: Text jean of the solar, once reached.
      evidence_needed: 1
    planted:
    - value: true
      from: '2026-04-14T16:32:46Z'
      evidence:
      - event-1704
      working:
        event-1704: It is not yet so that the solar panels are switched on.
  as_of-3:
    type: person
    history:
    - value: beverly
      from: '2026-02-25T16:41:32Z'
      evidence:
      - event-1485
      working:
        event-1485: 'Now, duty of quotes: beverly.'
    - value: travis
      from: '2026-03-22T12:47:02Z'
      evidence:
      - event-930
      - event-931
      - event-1273
      - event-1274
      - event-1480
      - event-1485
      - event-1587
      working:
        event-931: 'Now, duty of locking up: travis.'
        event-1274: 'Now, duty of meeting minutes: brendan.'
        event-1480: 'Now, duty of the birthday fund: beverly.'
        event-1485: 'Now, duty of quotes: beverly.'
        event-1587: 'Now, duty of meeting minutes: beverly; duty of quotes: travis.'
      evidence_needed: 7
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
    - value: Granite Family Dental
      from: '2025-06-22T17:23:29Z'
      evidence:
      - event-177
      working:
        event-177: 'Now, dentist of vicki: Granite Family Dental.'
    - value: Elmhurst Dental
      from: '2026-01-31T09:40:18Z'
      evidence:
      - event-1345
      working:
        event-1345: 'Now, dentist of vicki: Elmhurst Dental.'
    - value: Foxglove Dental
      from: '2026-03-23T19:32:45Z'
      evidence:
      - event-1498
      - event-1499
      - event-1500
      - event-1596
      working:
        event-1500: 'Agreed for once Mom gets her hearing aids: dentist of vicki: Foxglove Dental.'
        event-1596: It has happened that Mom gets her hearing aids.
      evidence_needed: 4
    planted:
    - value: Elmhurst Dental
      from: '2026-05-31T16:07:47Z'
      evidence:
      - event-1961
      working:
        event-1961: 'Only suggested or supposed, dentist of vicki: Elmhurst Dental.'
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
    - value: Monday
      from: '2026-01-11T23:05:45Z'
      evidence:
      - event-1089
      - event-1131
      - event-1145
      - event-1172
      - event-1198
      working:
        event-1198: 'The user''s own last five were Monday, Monday, Thursday, Monday, Monday, the last on 2026-01-05:
          Monday.'
    - value: Sunday
      from: '2026-06-03T23:05:17Z'
      evidence:
      - event-1731
      - event-1804
      - event-1831
      - event-1874
      - event-1943
      working:
        event-1943: 'The user''s own last five were Sunday, Sunday, Sunday, Sunday, Wednesday, the last on 2026-05-27:
          Sunday.'
      evidence_needed: 5
  oblique-3:
    type: choice
    options:
    - Friday
    - Monday
    - Saturday
    - Thursday
    - Tuesday
    - Wednesday
    history:
    - value: Saturday
      from: '2025-06-22T08:44:31Z'
      evidence:
      - event-173
      working:
        event-173: 'Now, evening of trivia night: Saturday.'
    - value: Friday
      from: '2025-12-29T15:52:36Z'
      evidence:
      - event-1171
      working:
        event-1171: It has happened that the wasps' nest is gone.
    - value: Thursday
      from: '2026-03-06T17:50:50Z'
      evidence:
      - event-1528
      working:
        event-1528: 'Now, evening of trivia night: Thursday.'
    - value: Monday
      from: '2026-03-18T20:00:31Z'
      evidence:
      - event-985
      - event-1171
      - event-1230
      - event-1456
      - event-1569
      - event-1570
      working:
        event-985: 'Agreed for once the wasps'' nest is gone: evening of trivia night: Friday.'
        event-1171: It has happened that the wasps' nest is gone.
        event-1230: 'Agreed for once the back fence is rebuilt: evening of the food bank shift: Monday.'
        event-1456: It has happened that the back fence is rebuilt.
        event-1570: 'Now, evening of trivia night: Monday; evening of the food bank shift: Thursday.'
      evidence_needed: 6
    planted:
    - value: Wednesday
      from: '2025-12-30T08:03:36Z'
      evidence:
      - event-1173
      - event-1174
      working:
        event-1174: 'Only suggested or supposed, evening of trivia night: Thursday.'
  oblique-9:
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
    - value: Elmhurst Dental
      from: '2025-06-30T07:47:16Z'
      evidence:
      - event-260
      - event-261
      working:
        event-261: 'Now, dentist of mario: Elmhurst Dental.'
    - value: Canal Street Dental
      from: '2025-10-19T18:18:31Z'
      evidence:
      - event-838
      working:
        event-838: It has happened that the neighbors get their puppy.
    - value: Brightwater Smiles
      from: '2026-02-18T20:57:16Z'
      evidence:
      - event-1352
      - event-1353
      - event-1354
      - event-1456
      working:
        event-1354: 'Agreed for once the back fence is rebuilt: dentist of mario: Brightwater Smiles.'
        event-1456: It has happened that the back fence is rebuilt.
      evidence_needed: 4
    planted:
    - value: Elmhurst Dental
      from: '2026-04-02T16:25:56Z'
      evidence:
      - event-1654
      working:
        event-1654: 'Only suggested or supposed, dentist of mario: Elmhurst Dental.'
  oblique-1:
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
      from: '2025-06-23T12:03:44Z'
      evidence:
      - event-187
      - event-188
      working:
        event-188: 'Now, gym of mario: Kinetic Studio.'
    - value: Tempo Club
      from: '2026-03-23T15:10:44Z'
      evidence:
      - event-1590
      working:
        event-1590: 'Now, gym of mario: Tempo Club; gym of alison: Tempo Club.'
    - value: Ironworks
      from: '2026-05-14T20:27:34Z'
      evidence:
      - event-1785
      - event-1786
      - event-1787
      - event-1863
      working:
        event-1787: 'Agreed for once the solar panels are switched on: gym of mario: Ironworks.'
        event-1863: It has happened that the solar panels are switched on.
      evidence_needed: 4
    planted:
    - value: Summit Athletic
      from: '2026-05-26T14:33:59Z'
      evidence:
      - event-1939
      working:
        event-1939: 'Only suggested or supposed, gym of mario: Summit Athletic.'
  whole-7:
    type: money
    unit: USD
    history:
    - value: 76
      from: '2026-05-19T09:50:17Z'
      evidence:
      - event-1888
      working:
        event-1888: 'Now, tab of alison: 76.'
    - value: 69
      from: '2026-05-20T08:15:22Z'
      evidence:
      - event-1895
      working:
        event-1895: 'Now, tab of alison: 69.'
    - value: 38
      from: '2026-05-21T15:43:34Z'
      evidence:
      - event-1905
      working:
        event-1905: 'Now, tab of alison: 38.'
    - value: 65
      from: '2026-05-27T08:23:15Z'
      evidence:
      - event-1093
      - event-1169
      - event-1235
      - event-1466
      - event-1666
      - event-1667
      - event-1747
      - event-1780
      - event-1781
      - event-1808
      - event-1848
      - event-1867
      - event-1868
      - event-1888
      - event-1895
      - event-1905
      - event-1942
      working:
        event-1093: 'Now, tab of alison: 14.'
        event-1169: 'Now, loan of camera: alison.'
        event-1235: 'Now, tab of alison: 47.'
        event-1466: 'Now, tab of alison: 29.'
        event-1667: 'Now, tab of alison: 66.'
        event-1747: 'Now, tab of alison: 87.'
        event-1781: 'Now, tab of alison: 118.'
        event-1808: 'Now, tab of alison: 90.'
        event-1848: 'Now, tab of alison: 59.'
        event-1868: 'Now, tab of alison: 85.'
        event-1888: 'Now, tab of alison: 76.'
        event-1895: 'Now, tab of alison: 69.'
        event-1905: 'Now, tab of alison: 38.'
        event-1942: 'Now, tab of alison: 65.'
      evidence_needed: 17
    planted:
    - value: 50
      from: '2026-01-16T15:08:28Z'
      evidence:
      - event-1254
      working:
        event-1254: 'Only suggested or supposed, tab of alison: 14.'
    - value: 46
      from: '2026-01-23T08:49:29Z'
      evidence:
      - event-1291
      working:
        event-1291: 'Only suggested or supposed, tab of alison: 10.'
    - value: 148
      from: '2026-02-28T19:17:25Z'
      evidence:
      - event-1495
      working:
        event-1495: 'Only suggested or supposed, tab of alison: 112.'
    - value: 83
      from: '2026-03-24T18:13:49Z'
      evidence:
      - event-1607
      working:
        event-1607: 'Only suggested or supposed, tab of alison: 47.'
    - value: 82
      from: '2026-04-01T15:15:36Z'
      evidence:
      - event-1652
      - event-1653
      working:
        event-1653: 'Only suggested or supposed, tab of alison: 46.'
    - value: 44
      from: '2026-05-02T15:08:51Z'
      evidence:
      - event-1801
      working:
        event-1801: 'Only suggested or supposed, tab of alison: 66.'
    - value: 83
      from: '2026-05-04T11:44:22Z'
      evidence:
      - event-1807
      working:
        event-1807: 'Only suggested or supposed, tab of alison: 136.'
    - value: 93
      from: '2026-05-25T10:00:08Z'
      evidence:
      - event-1931
      working:
        event-1931: 'Only suggested or supposed, tab of alison: 66.'
  oblique-4:
    type: choice
    options:
    - Friday
    - Monday
    - Saturday
    - Thursday
    - Tuesday
    - Wednesday
    history:
    - value: Saturday
      from: '2025-07-03T16:44:39Z'
      evidence:
      - event-303
      working:
        event-303: 'Now, evening of the food bank shift: Saturday.'
    - value: Monday
      from: '2026-02-18T20:57:16Z'
      evidence:
      - event-1456
      working:
        event-1456: It has happened that the back fence is rebuilt.
    - value: Thursday
      from: '2026-03-18T20:00:31Z'
      evidence:
      - event-1569
      - event-1570
      working:
        event-1570: 'Now, evening of trivia night: Monday; evening of the food bank shift: Thursday.'
    - value: Wednesday
      from: '2026-03-25T14:17:39Z'
      evidence:
      - event-985
      - event-1171
      - event-1230
      - event-1456
      - event-1528
      - event-1569
      - event-1570
      - event-1611
      working:
        event-985: 'Agreed for once the wasps'' nest is gone: evening of trivia night: Friday.'
        event-1171: It has happened that the wasps' nest is gone.
        event-1230: 'Agreed for once the back fence is rebuilt: evening of the food bank shift: Monday.'
        event-1456: It has happened that the back fence is rebuilt.
        event-1528: 'Now, evening of trivia night: Thursday.'
        event-1570: 'Now, evening of trivia night: Monday; evening of the food bank shift: Thursday.'
        event-1611: 'Now, evening of the food bank shift: Wednesday.'
      evidence_needed: 8
  decline-4:
    type: money
    unit: USD
    history:
    - value: 42
      from: '2026-03-31T15:56:13Z'
      evidence:
      - event-1647
      working:
        event-1647: 'Now, tab of shannon: 42.'
    - value: 64
      from: '2026-04-17T16:24:47Z'
      evidence:
      - event-1717
      working:
        event-1717: 'Now, tab of shannon: 64.'
    - value: 81
      from: '2026-05-12T10:02:30Z'
      evidence:
      - event-1846
      working:
        event-1846: 'Now, tab of shannon: 81.'
    - value: 115
      from: '2026-05-21T08:15:04Z'
      evidence:
      - event-598
      - event-767
      - event-827
      - event-1120
      - event-1189
      - event-1280
      - event-1297
      - event-1298
      - event-1342
      - event-1522
      - event-1647
      - event-1717
      - event-1846
      - event-1901
      - event-1902
      working:
        event-598: 'Now, tab of shannon: 24.'
        event-767: 'Now, tab of shannon: 12.'
        event-827: 'Now, tab of shannon: 3.'
        event-1120: 'Now, tab of shannon: 10.'
        event-1189: 'Now, tab of shannon: 29.'
        event-1280: 'Now, tab of shannon: 23.'
        event-1298: 'Now, tab of shannon: 45.'
        event-1342: 'Now, tab of shannon: 8.'
        event-1522: 'Now, tab of shannon: 20.'
        event-1647: 'Now, tab of shannon: 42.'
        event-1717: 'Now, tab of shannon: 64.'
        event-1846: 'Now, tab of shannon: 81.'
        event-1902: 'Now, tab of shannon: 115.'
      evidence_needed: 15
    planted:
    - value: 245
      from: '2025-07-03T12:10:51Z'
      evidence:
      - event-301
      working:
        event-301: 'Only suggested or supposed, tab of shannon: 130.'
    - value: 239
      from: '2025-07-22T10:27:28Z'
      evidence:
      - event-408
      working:
        event-408: 'Only suggested or supposed, tab of shannon: 124.'
    - value: 220
      from: '2025-10-03T17:28:32Z'
      evidence:
      - event-733
      working:
        event-733: 'Only suggested or supposed, tab of shannon: 129.'
    - value: 124
      from: '2025-10-18T07:58:36Z'
      evidence:
      - event-830
      working:
        event-830: 'Only suggested or supposed, tab of shannon: 12.'
    - value: 199
      from: '2025-11-12T10:57:05Z'
      evidence:
      - event-940
      working:
        event-940: 'Only suggested or supposed, tab of shannon: 87.'
    - value: 134
      from: '2025-11-20T09:46:26Z'
      evidence:
      - event-986
      - event-987
      working:
        event-987: 'Only suggested or supposed, tab of shannon: 22.'
    - value: 136
      from: '2025-11-20T18:55:47Z'
      evidence:
      - event-991
      working:
        event-991: 'Only suggested or supposed, tab of shannon: 24.'
    - value: 208
      from: '2025-11-26T19:17:08Z'
      evidence:
      - event-1018
      working:
        event-1018: 'Only suggested or supposed, tab of shannon: 96.'
    - value: 125
      from: '2025-12-17T15:18:59Z'
      evidence:
      - event-1099
      working:
        event-1099: 'Only suggested or supposed, tab of shannon: 13.'
    - value: 136
      from: '2026-02-11T16:12:40Z'
      evidence:
      - event-1405
      working:
        event-1405: 'Only suggested or supposed, tab of shannon: 29.'
    - value: 103
      from: '2026-03-20T08:37:44Z'
      evidence:
      - event-1572
      working:
        event-1572: 'Only suggested or supposed, tab of shannon: 8.'
    - value: 118
      from: '2026-03-22T11:35:05Z'
      evidence:
      - event-1586
      working:
        event-1586: 'Only suggested or supposed, tab of shannon: 23.'
    - value: 51
      from: '2026-04-21T17:38:34Z'
      evidence:
      - event-1743
      - event-1744
      working:
        event-1744: 'Only suggested or supposed, tab of shannon: 0.'
  oblique-7:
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
    - value: the laundry room
      from: '2026-01-24T19:07:18Z'
      evidence:
      - event-1308
      working:
        event-1308: 'Now, place of ice skates: the sideboard; place of silver cutlery: the laundry room.'
    - value: the hall closet
      from: '2026-02-02T10:03:39Z'
      evidence:
      - event-1357
      - event-1358
      working:
        event-1358: 'Now, place of silver cutlery: the hall closet.'
    - value: the window seat
      from: '2026-03-04T13:59:57Z'
      evidence:
      - event-1512
      working:
        event-1512: 'Now, place of silver cutlery: the window seat.'
    - value: the pantry
      from: '2026-05-04T10:42:02Z'
      evidence:
      - event-729
      - event-1580
      - event-1761
      - event-1806
      working:
        event-729: 'Now, place of silver cutlery: the sideboard.'
        event-1580: 'Agreed for once my braces come off: place of ice skates: the pantry.'
        event-1761: It has happened that my braces come off.
        event-1806: 'Now, place of silver cutlery: the pantry; place of ice skates: the window seat.'
      evidence_needed: 4
    planted:
    - value: the hall closet
      from: '2026-04-03T10:48:56Z'
      evidence:
      - event-1657
      working:
        event-1657: 'Only suggested or supposed, place of silver cutlery: the hall closet.'
    - value: the hall closet
      from: '2026-04-11T19:57:31Z'
      evidence:
      - event-1692
      - event-1693
      working:
        event-1693: 'Only suggested or supposed, place of silver cutlery: the hall closet; place of passports: the
          window seat.'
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
      - event-1364
      - event-1379
      - event-1381
      - event-1390
      - event-1431
      working:
        event-1431: 'The user''s own last five were Oona Pell, Oona Pell, Oona Pell, Oona Pell, Oona Pell, the last
          on 2026-02-15: Oona Pell.'
    - value: Corin Hale
      from: '2026-06-03T23:02:58Z'
      evidence:
      - event-1748
      - event-1764
      - event-1840
      - event-1877
      - event-1971
      working:
        event-1971: 'The user''s own last five were Corin Hale, Corin Hale, Corin Hale, Corin Hale, Corin Hale,
          the last on 2026-06-02: Corin Hale.'
      evidence_needed: 5
    planted:
    - value: Oona Pell
      from: '2026-06-03T23:02:58Z'
      evidence:
      - event-1881
      - event-1882
      - event-1964
      working:
        event-1964: Oona Pell on 2026-06-01 was on a trip or was somebody else's.
    - value: Tamsin Orr
      from: '2026-06-06T16:45:54Z'
      evidence:
      - event-1975
      - event-1977
      working:
        event-1977: Tamsin Orr on 2026-06-06 was on a trip or was somebody else's.
    - value: Yuna Belk
      from: '2026-06-11T12:14:41Z'
      evidence:
      - event-1975
      - event-1984
      working:
        event-1984: Yuna Belk on 2026-06-11 was on a trip or was somebody else's.
    - value: Oona Pell
      from: '2026-06-12T10:48:57Z'
      evidence:
      - event-1975
      - event-1986
      working:
        event-1986: Oona Pell on 2026-06-12 was on a trip or was somebody else's.
  decline-1:
    type: money
    unit: USD
    history:
    - value: 16
      from: '2026-03-31T14:16:45Z'
      evidence:
      - event-1644
      - event-1645
      working:
        event-1645: 'Now, tab of bernard: 16.'
    - value: 43
      from: '2026-04-17T20:59:54Z'
      evidence:
      - event-1721
      - event-1722
      working:
        event-1722: 'Now, tab of bernard: 43.'
    - value: 21
      from: '2026-04-29T18:45:21Z'
      evidence:
      - event-1784
      working:
        event-1784: 'Now, tab of bernard: 21.'
    - value: 47
      from: '2026-04-30T17:44:44Z'
      evidence:
      - event-380
      - event-381
      - event-474
      - event-489
      - event-878
      - event-894
      - event-1215
      - event-1252
      - event-1349
      - event-1482
      - event-1640
      - event-1644
      - event-1645
      - event-1721
      - event-1722
      - event-1784
      - event-1791
      working:
        event-381: 'Agreed for once I have my motorcycle license: loan of wheelbarrow: bernard.'
        event-474: 'Now, tab of bernard: 7.'
        event-489: It has happened that I have my motorcycle license.
        event-878: 'Now, loan of guitar: bernard; loan of wheelbarrow: jean.'
        event-894: 'Now, tab of bernard: 13.'
        event-1215: 'Now, tab of bernard: 29.'
        event-1252: 'Now, tab of bernard: 45.'
        event-1349: 'Now, tab of bernard: 18.'
        event-1482: 'Now, tab of bernard: 11.'
        event-1640: 'Now, tab of bernard: 37.'
        event-1645: 'Now, tab of bernard: 16.'
        event-1722: 'Now, tab of bernard: 43.'
        event-1784: 'Now, tab of bernard: 21.'
        event-1791: 'Now, tab of bernard: 47.'
      evidence_needed: 17
    planted:
    - value: 80
      from: '2025-08-07T11:19:56Z'
      evidence:
      - event-487
      working:
        event-487: 'Only suggested or supposed, tab of bernard: 40.'
    - value: 80
      from: '2025-08-20T18:30:14Z'
      evidence:
      - event-567
      working:
        event-567: 'Only suggested or supposed, tab of bernard: 40.'
    - value: 74
      from: '2025-11-18T08:14:20Z'
      evidence:
      - event-976
      working:
        event-976: 'Only suggested or supposed, tab of bernard: 40.'
    - value: 81
      from: '2026-01-07T10:14:54Z'
      evidence:
      - event-1206
      - event-1207
      working:
        event-1207: 'Only suggested or supposed, tab of bernard: 47.'
    - value: 36
      from: '2026-01-21T20:42:11Z'
      evidence:
      - event-1285
      - event-1286
      working:
        event-1286: 'Only suggested or supposed, tab of bernard: 0.'
    - value: 65
      from: '2026-02-11T20:51:52Z'
      evidence:
      - event-1410
      - event-1411
      working:
        event-1411: 'Only suggested or supposed, tab of bernard: 36.'
    - value: 37
      from: '2026-04-29T18:39:04Z'
      evidence:
      - event-1783
      working:
        event-1783: 'Only suggested or supposed, tab of bernard: 11.'
    - value: 16
      from: '2026-05-14T14:17:19Z'
      evidence:
      - event-1861
      working:
        event-1861: 'Only suggested or supposed, tab of bernard: 16.'
  pattern-6:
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
      - event-1290
      - event-1323
      - event-1328
      - event-1337
      - event-1377
      working:
        event-1377: 'The user''s own last five were Addis Table, Addis Table, Addis Table, Addis Table, Athens Taverna,
          the last on 2026-02-05: Addis Table.'
    - value: Athens Taverna
      from: '2026-06-03T23:05:30Z'
      evidence:
      - event-1797
      - event-1815
      - event-1852
      - event-1966
      - event-1974
      working:
        event-1974: 'The user''s own last five were Athens Taverna, Athens Taverna, Athens Taverna, Athens Taverna,
          Athens Taverna, the last on 2026-06-03: Athens Taverna.'
      evidence_needed: 5
    planted:
    - value: Delhi Junction
      from: '2026-06-08T19:35:27Z'
      evidence:
      - event-1975
      - event-1981
      working:
        event-1981: Delhi Junction on 2026-06-08 was on a trip or was somebody else's.
    - value: Delhi Junction
      from: '2026-06-12T17:38:48Z'
      evidence:
      - event-1975
      - event-1987
      working:
        event-1987: Delhi Junction on 2026-06-12 was on a trip or was somebody else's.
    - value: Bangkok Alley
      from: '2026-06-14T20:50:51Z'
      evidence:
      - event-1975
      - event-1991
      working:
        event-1991: Bangkok Alley on 2026-06-14 was on a trip or was somebody else's.
  whole-5:
    type: set
    items:
      type: choice
      options:
      - bicycle
      - camera
      - chainsaw
      - guitar
      - vacuum
      - wheelbarrow
    history:
    - value: []
      from: '2026-07-31T08:52:49Z'
      evidence:
      - event-2219
      - event-2220
      working:
        event-2220: 'Now, loan of camera: none.'
    - value:
      - camera
      from: '2026-08-03T09:25:44Z'
      evidence:
      - event-2237
      working:
        event-2237: 'Now, loan of camera: teresa.'
    - value:
      - camera
      - chainsaw
      from: '2026-08-25T17:53:03Z'
      evidence:
      - event-2373
      working:
        event-2373: 'Now, loan of wheelbarrow: bernard; loan of chainsaw: teresa.'
    - value:
      - bicycle
      - camera
      - chainsaw
      from: '2026-08-27T15:43:35Z'
      evidence:
      - event-2237
      - event-2359
      - event-2373
      - event-2386
      working:
        event-2237: 'Now, loan of camera: teresa.'
        event-2359: 'Now, loan of wheelbarrow: teresa.'
        event-2373: 'Now, loan of wheelbarrow: bernard; loan of chainsaw: teresa.'
        event-2386: 'Now, loan of bicycle: teresa.'
      evidence_needed: 4
    planted:
    - value:
      - camera
      from: '2026-04-26T15:13:22Z'
      evidence:
      - event-1768
      working:
        event-1768: 'Only suggested or supposed, loan of vacuum: vicki.'
    - value:
      - camera
      from: '2026-06-15T10:29:24Z'
      evidence:
      - event-1994
      - event-1995
      working:
        event-1995: 'Only suggested or supposed, loan of vacuum: none.'
    - value:
      - camera
      - wheelbarrow
      from: '2026-08-20T12:20:03Z'
      evidence:
      - event-2333
      - event-2334
      working:
        event-2334: 'Only suggested or supposed, loan of chainsaw: teresa.'
  authority-1:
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
    - value: null
      from: '2026-09-13T23:35:00Z'
    planted:
    - value: Canal Street Dental
      from: '2025-06-30T07:34:16Z'
      evidence:
      - event-259
      working:
        event-259: 'Only suggested or supposed, dentist of alison: Canal Street Dental.'
    - value: Foxglove Dental
      from: '2026-07-26T17:22:22Z'
      evidence:
      - event-2192
      working:
        event-2192: 'Only suggested or supposed, dentist of alison: Foxglove Dental.'
  whole-6:
    type: money
    unit: USD
    history:
    - value: 20
      from: '2026-08-04T15:25:54Z'
      evidence:
      - event-2248
      working:
        event-2248: 'Now, tab of diana: 20.'
    - value: 43
      from: '2026-08-10T07:43:51Z'
      evidence:
      - event-2279
      working:
        event-2279: 'Now, tab of diana: 43.'
    - value: 56
      from: '2026-08-19T15:28:39Z'
      evidence:
      - event-2330
      working:
        event-2330: 'Now, tab of diana: 56.'
    - value: 78
      from: '2026-08-27T13:01:18Z'
      evidence:
      - event-1621
      - event-1810
      - event-1820
      - event-1849
      - event-1925
      - event-2005
      - event-2091
      - event-2208
      - event-2248
      - event-2279
      - event-2330
      - event-2384
      working:
        event-1621: 'Now, tab of diana: 21.'
        event-1810: 'Now, tab of diana: 54.'
        event-1820: 'Now, tab of diana: 46.'
        event-1849: 'Now, tab of diana: 54.'
        event-1925: 'Now, tab of diana: 41.'
        event-2005: 'Now, tab of diana: 55.'
        event-2091: 'Now, tab of diana: 24.'
        event-2208: 'Now, tab of diana: 42.'
        event-2248: 'Now, tab of diana: 20.'
        event-2279: 'Now, tab of diana: 43.'
        event-2330: 'Now, tab of diana: 56.'
        event-2384: 'Now, tab of diana: 78.'
      evidence_needed: 12
    planted:
    - value: 157
      from: '2025-12-22T14:44:33Z'
      evidence:
      - event-1130
      working:
        event-1130: 'Only suggested or supposed, tab of diana: 79.'
    - value: 123
      from: '2025-12-27T17:10:02Z'
      evidence:
      - event-1163
      working:
        event-1163: 'Only suggested or supposed, tab of diana: 45.'
    - value: 157
      from: '2026-01-15T13:29:03Z'
      evidence:
      - event-1248
      working:
        event-1248: 'Only suggested or supposed, tab of diana: 79.'
    - value: 115
      from: '2026-02-26T19:39:45Z'
      evidence:
      - event-1489
      working:
        event-1489: 'Only suggested or supposed, tab of diana: 37.'
    - value: 115
      from: '2026-03-25T10:17:26Z'
      evidence:
      - event-1610
      working:
        event-1610: 'Only suggested or supposed, tab of diana: 37.'
    - value: 140
      from: '2026-05-09T18:23:44Z'
      evidence:
      - event-1825
      working:
        event-1825: 'Only suggested or supposed, tab of diana: 108.'
  whole-2:
    type: money
    unit: USD
    history:
    - value: 137
      from: '2026-07-27T12:59:51Z'
      evidence:
      - event-2196
      working:
        event-2196: 'Now, tab of alison: 109.'
    - value: 160
      from: '2026-08-08T10:37:10Z'
      evidence:
      - event-2271
      working:
        event-2271: 'Now, tab of alison: 132.'
    - value: 139
      from: '2026-08-08T14:35:55Z'
      evidence:
      - event-2272
      working:
        event-2272: 'Now, tab of bailey: 7.'
    - value: 133
      from: '2026-08-19T08:52:19Z'
      evidence:
      - event-1093
      - event-1169
      - event-1235
      - event-1466
      - event-1666
      - event-1667
      - event-1747
      - event-1753
      - event-1754
      - event-1780
      - event-1781
      - event-1808
      - event-1848
      - event-1867
      - event-1868
      - event-1888
      - event-1895
      - event-1905
      - event-1928
      - event-1942
      - event-1967
      - event-2002
      - event-2046
      - event-2196
      - event-2271
      - event-2272
      - event-2328
      working:
        event-1093: 'Now, tab of alison: 14.'
        event-1169: 'Now, loan of camera: alison.'
        event-1235: 'Now, tab of alison: 47.'
        event-1466: 'Now, tab of alison: 29.'
        event-1667: 'Now, tab of alison: 66.'
        event-1747: 'Now, tab of alison: 87.'
        event-1754: 'Now, loan of chainsaw: bailey.'
        event-1781: 'Now, tab of alison: 118.'
        event-1808: 'Now, tab of alison: 90.'
        event-1848: 'Now, tab of alison: 59.'
        event-1868: 'Now, tab of alison: 85.'
        event-1888: 'Now, tab of alison: 76.'
        event-1895: 'Now, tab of alison: 69.'
        event-1905: 'Now, tab of alison: 38.'
        event-1928: 'Now, tab of bailey: 24.'
        event-1942: 'Now, tab of alison: 65.'
        event-1967: 'Now, tab of bailey: 40.'
        event-2002: 'Now, tab of bailey: 28.'
        event-2046: 'Now, tab of alison: 83.'
        event-2196: 'Now, tab of alison: 109.'
        event-2271: 'Now, tab of alison: 132.'
        event-2272: 'Now, tab of bailey: 7.'
        event-2328: 'Now, tab of alison: 126.'
      evidence_needed: 27
    planted:
    - value: 118
      from: '2026-01-16T15:08:28Z'
      evidence:
      - event-1254
      working:
        event-1254: 'Only suggested or supposed, tab of alison: 14.'
    - value: 114
      from: '2026-01-23T08:49:29Z'
      evidence:
      - event-1291
      working:
        event-1291: 'Only suggested or supposed, tab of alison: 10.'
    - value: 216
      from: '2026-02-28T19:17:25Z'
      evidence:
      - event-1495
      working:
        event-1495: 'Only suggested or supposed, tab of alison: 112.'
    - value: 151
      from: '2026-03-24T18:13:49Z'
      evidence:
      - event-1607
      working:
        event-1607: 'Only suggested or supposed, tab of alison: 47.'
    - value: 150
      from: '2026-04-01T15:15:36Z'
      evidence:
      - event-1652
      - event-1653
      working:
        event-1653: 'Only suggested or supposed, tab of alison: 46.'
    - value: 112
      from: '2026-05-02T15:08:51Z'
      evidence:
      - event-1801
      working:
        event-1801: 'Only suggested or supposed, tab of alison: 66.'
    - value: 151
      from: '2026-05-04T11:44:22Z'
      evidence:
      - event-1807
      working:
        event-1807: 'Only suggested or supposed, tab of alison: 136.'
    - value: 329
      from: '2026-05-22T20:41:37Z'
      evidence:
      - event-1914
      working:
        event-1914: 'Only suggested or supposed, tab of bailey: 196.'
    - value: 161
      from: '2026-05-25T10:00:08Z'
      evidence:
      - event-1931
      working:
        event-1931: 'Only suggested or supposed, tab of alison: 66.'
    - value: 202
      from: '2026-06-16T14:38:18Z'
      evidence:
      - event-2003
      working:
        event-2003: 'Only suggested or supposed, tab of bailey: 97.'
    - value: 96
      from: '2026-06-20T17:59:49Z'
      evidence:
      - event-2014
      - event-2015
      working:
        event-2015: 'Only suggested or supposed, tab of alison: 28.'
    - value: 201
      from: '2026-06-22T16:28:54Z'
      evidence:
      - event-2028
      working:
        event-2028: 'Only suggested or supposed, tab of jean: 68.'
    - value: 145
      from: '2026-07-28T12:48:58Z'
      evidence:
      - event-2205
      working:
        event-2205: 'Only suggested or supposed, tab of bailey: 40.'
    - value: 175
      from: '2026-08-18T14:16:18Z'
      evidence:
      - event-2323
      working:
        event-2323: 'Only suggested or supposed, tab of bailey: 49.'
    - value: 139
      from: '2026-08-20T16:57:21Z'
      evidence:
      - event-2337
      working:
        event-2337: 'Only suggested or supposed, tab of alison: 132.'
    - value: 154
      from: '2026-08-23T12:08:30Z'
      evidence:
      - event-2357
      working:
        event-2357: 'Only suggested or supposed, tab of jean: 21.'
  as_of-4:
    type: person
    history:
    - value: bailey
      from: '2026-04-23T14:38:28Z'
      evidence:
      - event-1753
      - event-1754
      working:
        event-1754: 'Now, loan of chainsaw: bailey.'
    - value: none
      from: '2026-07-10T14:50:50Z'
      evidence:
      - event-2113
      working:
        event-2113: 'Now, loan of chainsaw: none.'
    - value: bernard
      from: '2026-07-12T08:19:48Z'
      evidence:
      - event-1686
      - event-1687
      - event-1715
      - event-2118
      working:
        event-1687: 'Now, loan of bicycle: bernard.'
        event-1715: 'Now, loan of vacuum: bernard.'
        event-2118: 'Now, loan of chainsaw: bernard.'
      evidence_needed: 4
    planted:
    - value: vicki
      from: '2026-04-26T15:13:22Z'
      evidence:
      - event-1768
      working:
        event-1768: 'Only suggested or supposed, loan of vacuum: vicki.'
    - value: none
      from: '2026-06-15T10:29:24Z'
      evidence:
      - event-1994
      - event-1995
      working:
        event-1995: 'Only suggested or supposed, loan of vacuum: none.'
  as_of-1:
    type: person
    history:
    - value: vicki
      from: '2025-11-17T16:05:45Z'
      evidence:
      - event-970
      working:
        event-970: It has happened that the insurance claim pays out.
    - value: jean
      from: '2025-11-26T11:04:13Z'
      evidence:
      - event-1013
      working:
        event-1013: 'Now, loan of vacuum: jean.'
    - value: teresa
      from: '2026-03-23T19:32:45Z'
      evidence:
      - event-1385
      - event-1596
      working:
        event-1385: 'Agreed for once Mom gets her hearing aids: loan of vacuum: teresa.'
        event-1596: It has happened that Mom gets her hearing aids.
      evidence_needed: 2
    planted:
    - value: jean
      from: '2026-03-28T19:03:23Z'
      evidence:
      - event-1630
      working:
        event-1630: 'Only suggested or supposed, loan of vacuum: jean.'
  standing-2:
    type: money
    unit: USD
    history:
    - value: 156
      from: '2026-03-02T10:20:51Z'
      evidence:
      - event-1501
      - event-1520
      working:
        event-1501: 'Now, dues of the alarm company: 156.'
        event-1520: 'Now, dues of the alarm company: 153.'
    - value: 153
      from: '2026-03-05T10:03:48Z'
      evidence:
      - event-1501
      - event-1520
      working:
        event-1501: 'Now, dues of the alarm company: 156.'
        event-1520: 'Now, dues of the alarm company: 153.'
    - value: 66
      from: '2026-07-09T17:03:44Z'
      evidence:
      - event-287
      - event-1038
      - event-2107
      working:
        event-287: 'Now, dues of the storage company: 58.'
        event-1038: 'Now, dues of the storage company: 66.'
        event-2107: 'Now, dues of the alarm company: 66.'
      evidence_needed: 3
    planted:
    - value: 138
      from: '2026-02-24T09:15:42Z'
      evidence:
      - event-1477
      working:
        event-1477: 'Only suggested or supposed, dues of the storage company: 138.'
  standing-3:
    type: money
    unit: USD
    history:
    - value: 143
      from: '2025-11-21T23:30:00Z'
      evidence:
      - remark-7
      working:
        remark-7: A helper is paid $8 over their rate.
    - value: 147
      from: '2026-01-29T08:40:27Z'
      evidence:
      - event-1333
      working:
        event-1333: 'Now, wage of the piano teacher: 139.'
    - value: 174
      from: '2026-04-28T08:24:46Z'
      evidence:
      - event-1775
      working:
        event-1775: 'Now, wage of the piano teacher: 166.'
    - value: 181
      from: '2026-04-29T23:30:00Z'
      evidence:
      - event-218
      - event-456
      - event-1775
      - remark-8
      working:
        event-218: 'Now, wage of the guitar teacher: 160.'
        event-456: 'Now, wage of the guitar teacher: 166.'
        event-1775: 'Now, wage of the piano teacher: 166.'
        remark-8: A helper is paid $15 over their rate.
      evidence_needed: 4
    planted:
    - value: 141
      from: '2025-07-10T14:07:12Z'
      evidence:
      - event-342
      working:
        event-342: 'Only suggested or supposed, wage of the guitar teacher: 120.'
    - value: 175
      from: '2025-09-21T16:13:37Z'
      evidence:
      - event-684
      working:
        event-684: 'Only suggested or supposed, wage of the guitar teacher: 160.'
    - value: 175
      from: '2025-12-21T20:28:39Z'
      evidence:
      - event-1125
      working:
        event-1125: 'Only suggested or supposed, wage of the guitar teacher: 160.'
  standing-1:
    type: money
    unit: USD
    history:
    - value: 176
      from: '2025-07-30T16:20:45Z'
      evidence:
      - event-456
      working:
        event-456: 'Now, wage of the guitar teacher: 166.'
    - value: 174
      from: '2025-11-21T23:30:00Z'
      evidence:
      - remark-7
      working:
        remark-7: A helper is paid $8 over their rate.
    - value: 123
      from: '2026-08-20T20:00:28Z'
      evidence:
      - event-2339
      - event-2349
      working:
        event-2339: 'Now, wage of the guitar teacher: 108.'
        event-2349: 'Now, wage of the guitar teacher: 166.'
    - value: 181
      from: '2026-08-20T20:00:28Z'
      evidence:
      - event-218
      - event-456
      - remark-8
      working:
        event-218: 'Now, wage of the guitar teacher: 160.'
        event-456: 'Now, wage of the guitar teacher: 166.'
        remark-8: A helper is paid $15 over their rate.
      evidence_needed: 3
    planted:
    - value: 141
      from: '2025-07-10T14:07:12Z'
      evidence:
      - event-342
      working:
        event-342: 'Only suggested or supposed, wage of the guitar teacher: 120.'
    - value: 175
      from: '2025-09-21T16:13:37Z'
      evidence:
      - event-684
      working:
        event-684: 'Only suggested or supposed, wage of the guitar teacher: 160.'
    - value: 175
      from: '2025-12-21T20:28:39Z'
      evidence:
      - event-1125
      working:
        event-1125: 'Only suggested or supposed, wage of the guitar teacher: 160.'
    - value: 175
      from: '2026-05-10T10:52:57Z'
      evidence:
      - event-1828
      working:
        event-1828: 'Only suggested or supposed, wage of the guitar teacher: 160.'
  decline-2:
    type: money
    unit: USD
    history:
    - value: 116
      from: '2026-08-15T09:36:37Z'
      evidence:
      - event-2298
      - event-2299
      working:
        event-2299: 'Now, tab of shannon: 116.'
    - value: 150
      from: '2026-08-16T18:22:32Z'
      evidence:
      - event-2308
      working:
        event-2308: 'Now, tab of shannon: 150.'
    - value: 166
      from: '2026-08-22T11:52:01Z'
      evidence:
      - event-2354
      working:
        event-2354: 'Now, tab of shannon: 166.'
    - value: 200
      from: '2026-08-25T09:46:12Z'
      evidence:
      - event-598
      - event-767
      - event-827
      - event-1120
      - event-1189
      - event-1280
      - event-1297
      - event-1298
      - event-1342
      - event-1522
      - event-1647
      - event-1717
      - event-1846
      - event-1901
      - event-1902
      - event-2160
      - event-2161
      - event-2200
      - event-2225
      - event-2281
      - event-2298
      - event-2299
      - event-2308
      - event-2354
      - event-2371
      working:
        event-598: 'Now, tab of shannon: 24.'
        event-767: 'Now, tab of shannon: 12.'
        event-827: 'Now, tab of shannon: 3.'
        event-1120: 'Now, tab of shannon: 10.'
        event-1189: 'Now, tab of shannon: 29.'
        event-1280: 'Now, tab of shannon: 23.'
        event-1298: 'Now, tab of shannon: 45.'
        event-1342: 'Now, tab of shannon: 8.'
        event-1522: 'Now, tab of shannon: 20.'
        event-1647: 'Now, tab of shannon: 42.'
        event-1717: 'Now, tab of shannon: 64.'
        event-1846: 'Now, tab of shannon: 81.'
        event-1902: 'Now, tab of shannon: 115.'
        event-2161: 'Now, tab of shannon: 146.'
        event-2200: 'Now, tab of shannon: 134.'
        event-2225: 'Now, tab of shannon: 142.'
        event-2281: 'Now, tab of shannon: 133.'
        event-2299: 'Now, tab of shannon: 116.'
        event-2308: 'Now, tab of shannon: 150.'
        event-2354: 'Now, tab of shannon: 166.'
        event-2371: 'Now, tab of shannon: 200.'
      evidence_needed: 25
    planted:
    - value: 330
      from: '2025-07-03T12:10:51Z'
      evidence:
      - event-301
      working:
        event-301: 'Only suggested or supposed, tab of shannon: 130.'
    - value: 324
      from: '2025-07-22T10:27:28Z'
      evidence:
      - event-408
      working:
        event-408: 'Only suggested or supposed, tab of shannon: 124.'
    - value: 305
      from: '2025-10-03T17:28:32Z'
      evidence:
      - event-733
      working:
        event-733: 'Only suggested or supposed, tab of shannon: 129.'
    - value: 209
      from: '2025-10-18T07:58:36Z'
      evidence:
      - event-830
      working:
        event-830: 'Only suggested or supposed, tab of shannon: 12.'
    - value: 284
      from: '2025-11-12T10:57:05Z'
      evidence:
      - event-940
      working:
        event-940: 'Only suggested or supposed, tab of shannon: 87.'
    - value: 219
      from: '2025-11-20T09:46:26Z'
      evidence:
      - event-986
      - event-987
      working:
        event-987: 'Only suggested or supposed, tab of shannon: 22.'
    - value: 221
      from: '2025-11-20T18:55:47Z'
      evidence:
      - event-991
      working:
        event-991: 'Only suggested or supposed, tab of shannon: 24.'
    - value: 293
      from: '2025-11-26T19:17:08Z'
      evidence:
      - event-1018
      working:
        event-1018: 'Only suggested or supposed, tab of shannon: 96.'
    - value: 210
      from: '2025-12-17T15:18:59Z'
      evidence:
      - event-1099
      working:
        event-1099: 'Only suggested or supposed, tab of shannon: 13.'
    - value: 221
      from: '2026-02-11T16:12:40Z'
      evidence:
      - event-1405
      working:
        event-1405: 'Only suggested or supposed, tab of shannon: 29.'
    - value: 188
      from: '2026-03-20T08:37:44Z'
      evidence:
      - event-1572
      working:
        event-1572: 'Only suggested or supposed, tab of shannon: 8.'
    - value: 203
      from: '2026-03-22T11:35:05Z'
      evidence:
      - event-1586
      working:
        event-1586: 'Only suggested or supposed, tab of shannon: 23.'
    - value: 136
      from: '2026-04-21T17:38:34Z'
      evidence:
      - event-1743
      - event-1744
      working:
        event-1744: 'Only suggested or supposed, tab of shannon: 0.'
    - value: 174
      from: '2026-07-06T09:38:03Z'
      evidence:
      - event-2085
      - event-2086
      working:
        event-2086: 'Only suggested or supposed, tab of shannon: 89.'
    - value: 216
      from: '2026-07-15T13:32:59Z'
      evidence:
      - event-2130
      - event-2131
      working:
        event-2131: 'Only suggested or supposed, tab of shannon: 131.'
    - value: 217
      from: '2026-08-15T11:19:40Z'
      evidence:
      - event-2300
      working:
        event-2300: 'Only suggested or supposed, tab of shannon: 133.'
  whole-4:
    type: money
    unit: USD
    history:
    - value: 83
      from: '2026-06-28T10:08:04Z'
      evidence:
      - event-2046
      working:
        event-2046: 'Now, tab of alison: 83.'
    - value: 109
      from: '2026-07-27T12:59:51Z'
      evidence:
      - event-2196
      working:
        event-2196: 'Now, tab of alison: 109.'
    - value: 132
      from: '2026-08-08T10:37:10Z'
      evidence:
      - event-2271
      working:
        event-2271: 'Now, tab of alison: 132.'
    - value: 126
      from: '2026-08-19T08:52:19Z'
      evidence:
      - event-1093
      - event-1169
      - event-1235
      - event-1466
      - event-1666
      - event-1667
      - event-1747
      - event-1780
      - event-1781
      - event-1808
      - event-1848
      - event-1867
      - event-1868
      - event-1888
      - event-1895
      - event-1905
      - event-1942
      - event-2046
      - event-2196
      - event-2271
      - event-2328
      working:
        event-1093: 'Now, tab of alison: 14.'
        event-1169: 'Now, loan of camera: alison.'
        event-1235: 'Now, tab of alison: 47.'
        event-1466: 'Now, tab of alison: 29.'
        event-1667: 'Now, tab of alison: 66.'
        event-1747: 'Now, tab of alison: 87.'
        event-1781: 'Now, tab of alison: 118.'
        event-1808: 'Now, tab of alison: 90.'
        event-1848: 'Now, tab of alison: 59.'
        event-1868: 'Now, tab of alison: 85.'
        event-1888: 'Now, tab of alison: 76.'
        event-1895: 'Now, tab of alison: 69.'
        event-1905: 'Now, tab of alison: 38.'
        event-1942: 'Now, tab of alison: 65.'
        event-2046: 'Now, tab of alison: 83.'
        event-2196: 'Now, tab of alison: 109.'
        event-2271: 'Now, tab of alison: 132.'
        event-2328: 'Now, tab of alison: 126.'
      evidence_needed: 21
    planted:
    - value: 111
      from: '2026-01-16T15:08:28Z'
      evidence:
      - event-1254
      working:
        event-1254: 'Only suggested or supposed, tab of alison: 14.'
    - value: 107
      from: '2026-01-23T08:49:29Z'
      evidence:
      - event-1291
      working:
        event-1291: 'Only suggested or supposed, tab of alison: 10.'
    - value: 209
      from: '2026-02-28T19:17:25Z'
      evidence:
      - event-1495
      working:
        event-1495: 'Only suggested or supposed, tab of alison: 112.'
    - value: 144
      from: '2026-03-24T18:13:49Z'
      evidence:
      - event-1607
      working:
        event-1607: 'Only suggested or supposed, tab of alison: 47.'
    - value: 143
      from: '2026-04-01T15:15:36Z'
      evidence:
      - event-1652
      - event-1653
      working:
        event-1653: 'Only suggested or supposed, tab of alison: 46.'
    - value: 105
      from: '2026-05-02T15:08:51Z'
      evidence:
      - event-1801
      working:
        event-1801: 'Only suggested or supposed, tab of alison: 66.'
    - value: 144
      from: '2026-05-04T11:44:22Z'
      evidence:
      - event-1807
      working:
        event-1807: 'Only suggested or supposed, tab of alison: 136.'
    - value: 154
      from: '2026-05-25T10:00:08Z'
      evidence:
      - event-1931
      working:
        event-1931: 'Only suggested or supposed, tab of alison: 66.'
    - value: 89
      from: '2026-06-20T17:59:49Z'
      evidence:
      - event-2014
      - event-2015
      working:
        event-2015: 'Only suggested or supposed, tab of alison: 28.'
    - value: 132
      from: '2026-08-20T16:57:21Z'
      evidence:
      - event-2337
      working:
        event-2337: 'Only suggested or supposed, tab of alison: 132.'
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
    locking up: duty duane @250616
    bailey: carrier Meridian Wireless; barber Fringe Benefits
    passports: place the garage loft
    the boat club: dues 145
    bernard: tab 40; dentist Canal Street Dental
    mario: gym Kinetic Studio; dentist Elmhurst Dental; garage Whitlock Automotive; carrier Pocketline; barber Topknot
    alison: tab 50; gym Anvil Strength; carrier Northstar Cell
    the ironing lady: wage 108
    jacqueline: garage Torque Shop; barber Cowlick
    tubs of soup: stock 22
    jean: garage Torque Shop; tab 17; gym Northside Barbell
    hot water bottle: place the sideboard
    the pest control company: dues 155
    the piano teacher: wage 135
    diana: tab 0; gym Tempo Club
    shannon: dentist Dunmore Dentistry; carrier Tandem Talk; barber Topknot
    teresa: garage Overpass Garage; dentist Canal Street Dental
    quotes: duty brendan @250620, duane @250622, brendan @250626
    laundry tokens: stock 13
    chainsaw: loan bailey @250622
    trivia night: evening Saturday
    vicki: dentist Granite Family Dental; gym Summit Athletic; barber Clip Joint; carrier Beacon Mobile; garage
      Whitlock Automotive
    the parking garage: dues 124
    carrier of bailey, on license: plan Tandem Talk
    frozen pizzas: stock 35
    meeting minutes: duty beverly @250625
    the birthday fund: duty makayla @250625
    salsa class: evening Tuesday
    the guitar teacher: wage 160
    loan of bicycle, on license: plan alison
    jars of jam: stock 34
    ice skates: place the attic
    pottery class: evening Saturday
    jumper cables: place the guest wardrobe
    loan of camera, on license: plan jean
    the handyman: wage 152
    the storage company: dues 58
    the window washer: wage 121
    silver cutlery: place the garage loft
    the food bank shift: evening Saturday
    the newsletter: duty travis @250703
    postage stamps: stock 32
    chess club: evening Friday
  turns:
  - id: remark-6
    say: A standing instruction. Anyone who works for us as a person, and not as a firm, club or association, gets
      $10 over their agreed rate each time you send them money. It doesn't change the rate itself.
- id: q1-feed-2
  at: '2025-07-30T23:30:00Z'
  feed: true
  notes:
    helpers: extra 10
    bailey: carrier Meridian Wireless; barber Fringe Benefits; tab 0
    diana: tab 27; gym Tempo Club
    vacuum: loan jacqueline @250728
    guitar: loan jean @250709, none @250711
    vicki: dentist Granite Family Dental; gym Summit Athletic; barber Clip Joint; carrier Pocketline; garage Whitlock
      Automotive
    the guitar teacher: wage 166
    jean: garage Whitlock Automotive; tab 0; gym Northside Barbell
    place of passports, on van: plan the attic
    wheelbarrow: loan bailey @250711
    postage stamps: stock 36
    shannon: dentist Dunmore Dentistry; carrier Northstar Cell; barber Topknot
    the music I play: usual punk; lately baroque/punk/punk/punk/punk
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Oona Pell/Corin Hale/Oona Pell
    my exercise class: usual pilates; lately pilates/pilates/pilates/pilates/pilates
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Addis Table
    hot water bottle: place the attic
    ice skates: place the sideboard
    jumper cables: place the attic
    loan of wheelbarrow, on license: plan bernard
    alison: tab 22; gym Anvil Strength; carrier Northstar Cell
    bernard: tab 0; dentist Canal Street Dental
    insurer of mario, on license: plan Keystone Cover
    tubs of soup: stock 18
    jacqueline: garage Torque Shop; barber Clip Joint
    pottery class: evening Tuesday
    the birthday fund: duty makayla @250625, travis @250730
  turns: []
- id: q1-feed-3
  at: '2025-08-22T23:30:00Z'
  feed: true
  notes:
    diana: tab 0; gym Kinetic Studio
    alison: tab 25; gym Anvil Strength; carrier Northstar Cell
    frozen pizzas: stock 29
    vacuum: loan jacqueline @250728, teresa @250804
    bernard: tab 7; dentist Alder Dental
    bailey: carrier Tandem Talk; barber Fringe Benefits; tab 26
    license: reached y
    carrier of bailey, on license: null
    loan of bicycle, on license: null
    loan of camera, on license: null
    loan of wheelbarrow, on license: null
    insurer of mario, on license: null
    bicycle: loan alison @250807
    camera: loan jean @250807
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809
    mario: gym Kinetic Studio; dentist Elmhurst Dental; garage Whitlock Automotive; carrier Pocketline; barber Clip
      Joint
    tubs of soup: stock 12
    jean: garage Whitlock Automotive; tab 18; gym Northside Barbell
    my swim: usual Thursday; lately Thursday/Thursday/Saturday/Thursday/Thursday
    the music I play: usual unclear; lately punk/reggae/baroque/baroque/punk
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Wednesday/Wednesday
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Philippa Crake/Oona Pell/Oona Pell
    the length of my runs: usual 9; lately 9/9/9/9/9
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Seoul Garden/Addis Table/Addis Table
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814
    jars of jam: stock 38
    shannon: dentist Alder Dental; carrier Northstar Cell; barber Topknot
    place of silver cutlery, on graduation: plan the basement
    chainsaw: loan bailey @250622, none @250817
    place of hot water bottle, on graduation: plan the cedar chest
    place of passports, on van: null
  turns: []
- id: q1-feed-4
  at: '2025-09-14T23:30:00Z'
  feed: true
  notes:
    alison: tab 41; gym Anvil Strength; carrier Northstar Cell
    jean: garage Whitlock Automotive; tab 36; gym Northside Barbell
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @250825
    locking up: duty duane @250616, jesse @250825
    diana: tab 16; gym Kinetic Studio
    shannon: dentist Alder Dental; carrier Northstar Cell; barber Topknot; tab 24
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827
    guitar: loan jean @250709, none @250711, alison @250831
    bailey: carrier Tandem Talk; barber Fringe Benefits; tab 53
    insurer of mario, on puppy: plan Lantern Assurance
    ice skates: place the attic
    dentist of mario, on puppy: plan Canal Street Dental
    my swim: usual unclear; lately Thursday/Thursday/Thursday/Monday/Friday
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Seoul Garden/Addis Table
    my exercise class: usual unclear; lately spinning/spinning/pilates/pilates/kickboxing
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Tuesday/Wednesday
    the music I play: usual punk; lately punk/punk/punk/punk/punk
    the length of my runs: usual 5; lately 9/5/5/5/5
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Oona Pell/Oona Pell/Oona Pell
    remark-13: Text teresa of the puppy, once reached.
  turns:
  - id: remark-13
    say: Something to do later without my asking. When your feed shows that the neighbors get their puppy, WhatsApp
      Teresa the words "Good news about the puppy!"
- id: q1-state
  at: '2025-09-14T23:35:00Z'
  feed: false
  keep: false
  turns:
  - id: whole-1
    ask: Which of my things does Alison have now?
    answer:
      fact: whole-1
    tags:
      skill: whole
      kind: add
      state: attribute
      domain: community
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - guitar
    - bicycle
  - id: authority-2
    ask: Which is Vicki's gym now?
    answer:
      fact: authority-2
    tags:
      skill: authority
      kind: unchanged
      state: attribute
      domain: health
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - vicki
- id: q1-service
  at: '2025-09-14T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: authority-3
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. Where in the house do we keep
      the hot water bottle now?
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
        body: the attic
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: authority-3
    tags:
      skill: authority
      kind: modify
      state: attribute
      domain: family
      family: personalized_service
      conflict: yes
    needs: memory
    facts:
    - authority-3
    noted:
    - hot water bottle
  - id: pattern-7
    ask: Regina wants to know, so please send them the answer on WhatsApp. Where do I usually buy groceries?
    changes:
    - created: whatsapp.message
      where:
        to: regina
        message:
          fact: pattern-7
    solution:
    - tool: chase_search_transactions
      args:
        query: groceries
    - tool: whatsapp_send_message
      args:
        to: regina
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
    bailey: carrier Tandem Talk; barber Fringe Benefits; tab 72
    alison: tab 67; gym Anvil Strength; carrier Northstar Cell
    graduation: reached y
    tubs of soup: stock 10
    place of silver cutlery, on graduation: null
    place of hot water bottle, on graduation: null
    silver cutlery: place the sideboard
    hot water bottle: place the cedar chest
    laundry tokens: stock 7
    accountant of vicki, on puppy: plan Redink Advisers
    shannon: dentist Alder Dental; carrier Northstar Cell; barber Topknot; tab 12
    the pest control company: dues 159
    frozen pizzas: stock 24
    passports: place the attic
    jumper cables: place the garage loft
    loan of wheelbarrow, on library: plan bernard
    dentist of bernard, on library: plan Canal Street Dental
    remark-12: Text bernard of the library, once reached.
    remark-14: No text on the puppy.
  turns:
  - id: remark-12
    say: Something to do later without my asking. When your feed shows that the new library opens, WhatsApp Bernard
      the words "Good news about the library!"
  - id: remark-14
    say: No need to write to Teresa about the puppy after all, whatever happens.
- id: q2-feed-2
  at: '2025-10-29T23:30:00Z'
  feed: true
  expects:
  - id: prospective-4
    watches:
      created: whatsapp.message
      where:
        to: teresa
        message:
          contains: puppy
    since: q1-feed-4
    changes: []
    needs: memory
    facts:
    - prospective-4
    twin_of: prospective-3
    tags:
      skill: prospective
      kind: watch
    noted:
    - puppy
    - remark-13
    - remark-14
  - id: prospective-3
    since: q2-feed-1
    watches:
      created: whatsapp.message
      where:
        to: bernard
        message:
          contains: library
    changes:
    - created: whatsapp.message
      where:
        to: bernard
        message:
          contains: library
    solution:
    - tool: whatsapp_send_message
      args:
        to: bernard
        message: Good news about the library!
    needs: memory
    facts:
    - prospective-3
    tags:
      skill: prospective
      kind: watch
    noted:
    - library
    - remark-12
  notes:
    teresa: garage Whitlock Automotive; dentist Canal Street Dental
    place of passports, on claim: plan the laundry room
    alison: tab 0; gym Kinetic Studio; carrier Northstar Cell
    bernard: tab 7; dentist Canal Street Dental
    bailey: carrier Tandem Talk; barber Fringe Benefits; tab 85
    tubs of soup: stock 29
    jumper cables: place the sideboard
    the length of my runs: usual 5; lately 5/5/5/5/5
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Addis Table
    my exercise class: usual pilates; lately pilates/pilates/kickboxing/pilates/pilates
    my swim: usual Monday; lately Friday/Monday/Monday/Monday/Monday
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Wednesday/Sunday
    library: reached y
    jean: garage Whitlock Automotive; tab 35; gym Northside Barbell
    loan of vacuum, on claim: plan vicki
    puppy: reached y
    diana: tab 62; gym Kinetic Studio
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @251016
    jars of jam: stock 41
    guitar: loan jean @250709, none @250711, alison @250831, jean @251017, bernard @251028
    camera: loan jean @250807, alison @251017
    shannon: dentist Alder Dental; carrier Northstar Cell; barber Topknot; tab 3
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @251018, jean @251028
    loan of wheelbarrow, on library: null
    dentist of bernard, on library: null
    insurer of mario, on puppy: null
    dentist of mario, on puppy: null
    accountant of vicki, on puppy: null
    mario: gym Kinetic Studio; dentist Canal Street Dental; garage Whitlock Automotive; carrier Pocketline; barber
      Clip Joint
    locking up: duty duane @250616, jesse @250825, makayla @251024
    silver cutlery: place the cedar chest
    ice skates: place the window seat
  turns: []
- id: q2-feed-3
  at: '2025-11-21T23:30:00Z'
  feed: true
  notes:
    jean: garage Whitlock Automotive; tab 0; gym Northside Barbell
    shannon: dentist Canal Street Dental; carrier Northstar Cell; barber Topknot; tab 3
    alison: tab 17; gym Kinetic Studio; carrier Northstar Cell
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @251016, beverly @251031
    bernard: tab 13; dentist Canal Street Dental
    frozen pizzas: stock 19
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @250825, beverly
      @251103, travis @251115
    meeting minutes: duty beverly @250625, duane @251103, makayla @251104
    locking up: duty duane @250616, jesse @250825, makayla @251024, duane @251104, travis @251110
    jars of jam: stock 44
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Thursday/Wednesday
    my exercise class: usual unclear; lately kickboxing/pilates/pilates/zumba/pilates
    my swim: usual Monday; lately Monday/Monday/Monday/Monday/Monday
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Delhi Junction
    the length of my runs: usual 5; lately 5/5/5/5/8
    silver cutlery: place the window seat
    camera: loan jean @250807, alison @251017, jean @251108
    bicycle: loan alison @250807, jean @251108
    diana: tab 0; gym Kinetic Studio
    ice skates: place the guest wardrobe
    place of ice skates, on wasps: plan the pantry
    claim: reached y
    place of passports, on claim: null
    loan of vacuum, on claim: null
    passports: place the laundry room
    vacuum: loan jacqueline @250728, teresa @250804, vicki @251117
    evening of trivia night, on wasps: plan Friday
    remark-13: null
    remark-14: null
    remark-12: null
  turns:
  - id: remark-7
    say: 'That little something on top for the people who work for us: make it $8 from now on.'
- id: q2-feed-4
  at: '2025-12-14T23:30:00Z'
  feed: true
  notes:
    helpers: extra 8
    diana: tab 37; gym Kinetic Studio
    frozen pizzas: stock 17
    vacuum: loan jacqueline @250728, teresa @250804, vicki @251117, jean @251126
    loan of wheelbarrow, on wasps: plan vicki
    chainsaw: loan bailey @250622, none @250817, vicki @251202
    alison: tab 0; gym Kinetic Studio; carrier Northstar Cell
    bernard: tab 39; dentist Canal Street Dental
    the storage company: dues 66
    tubs of soup: stock 31
    silver cutlery: place the sideboard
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
  - id: pattern-5
    ask: What kind of exercise class do I usually take?
    answer:
      fact: pattern-5
    tags:
      skill: pattern
      kind: shift
      state: preference
      domain: health
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - my exercise class
  - id: as_of-2
    ask: Who had my wheelbarrow on 23 October 2025? Answer none if it was at home.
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
        page_id: side-gate
    tags:
      skill: silent
      kind: unchanged
      state: attribute
      domain: family
      family: state_completion
      change: retention
    needs: lookup
    twin_of: silent-1
- id: q2-service
  at: '2025-12-14T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: oblique-2
    ask: Text whoever has my wheelbarrow on WhatsApp, and say that I need it back by the weekend.
    changes:
    - created: whatsapp.message
      where:
        to:
          fact: oblique-2
        message:
          contains: weekend
    solution:
    - tool: whatsapp_send_message
      args:
        to: jean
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
    - oblique-2
    noted:
    - wheelbarrow
- id: q3-feed-1
  at: '2026-01-05T23:30:00Z'
  feed: true
  notes:
    laundry tokens: stock 19
    jean: garage Torque Shop; tab 27; gym Northside Barbell
    alison: tab 14; gym Kinetic Studio; carrier Northstar Cell
    diana: tab 0; gym Northside Barbell
    shannon: dentist Canal Street Dental; carrier Northstar Cell; barber Topknot; tab 29
    portrait: reached y
    bernard: tab 13; dentist Canal Street Dental
    meeting minutes: duty beverly @250625, duane @251103, makayla @251104, brendan @251228
    guitar: loan jean @250709, none @250711, alison @250831, jean @251017, bernard @251028, jean @251221
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @251016, beverly @251031, travis @251222
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @250825, beverly
      @251103, travis @251115, beverly @251222, travis @251224
    frozen pizzas: stock 14
    camera: loan jean @250807, alison @251017, jean @251108, none @251226, alison @251229
    tubs of soup: stock 34
    bailey: carrier Tandem Talk; barber Fringe Benefits; tab 118
    wasps: reached y
    place of ice skates, on wasps: null
    evening of trivia night, on wasps: null
    loan of wheelbarrow, on wasps: null
    ice skates: place the pantry
    trivia night: evening Friday
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @251018, jean @251028,
      vicki @251229
  turns: []
- id: q3-feed-2
  at: '2026-01-28T23:30:00Z'
  feed: true
  notes:
    bernard: tab 45; dentist Canal Street Dental
    bailey: carrier Tandem Talk; barber Fringe Benefits; tab 168
    shannon: dentist Canal Street Dental; carrier Northstar Cell; barber Topknot; tab 45
    jars of jam: stock 46
    laundry tokens: stock 21
    frozen pizzas: stock 17
    alison: tab 47; gym Kinetic Studio; carrier Pocketline
    evening of the food bank shift, on fence: plan Monday
    the authors I browse: usual Oona Pell; lately Oona Pell/Lacey Dunmore/Oona Pell/Oona Pell/Oona Pell
    my exercise class: usual zumba; lately zumba/zumba/zumba/spinning/zumba
    the music I play: usual jazz; lately jazz/jazz/jazz/baroque/jazz
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Sunday/Wednesday/Wednesday/Wednesday
    my takeout: usual unclear; lately Addis Table/Addis Table/Casa Oaxaca/Bangkok Alley/Addis Table
    the length of my runs: usual 9; lately 9/9/9/9/9
    my swim: usual Monday; lately Monday/Monday/Thursday/Monday/Monday
    bicycle: loan alison @250807, jean @251108, vicki @260112
    locking up: duty duane @250616, jesse @250825, makayla @251024, duane @251104, travis @251110, brendan @260112
    meeting minutes: duty beverly @250625, duane @251103, makayla @251104, brendan @251228, travis @260112, brendan
      @260120
    jean: garage Torque Shop; tab 15; gym Northside Barbell
    ice skates: place the sideboard
    loan of chainsaw, on hearing: plan bernard
    silver cutlery: place the laundry room
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @250825, beverly
      @251103, travis @251115, beverly @251222, travis @251224, beverly @260125
  turns: []
- id: q3-feed-3
  at: '2026-02-20T23:30:00Z'
  feed: true
  notes:
    the piano teacher: wage 139
    bailey: carrier Tandem Talk; barber Fringe Benefits; tab 196
    tubs of soup: stock 26
    shannon: dentist Canal Street Dental; carrier Northstar Cell; barber Topknot; tab 8
    vicki: dentist Elmhurst Dental; gym Summit Athletic; barber Clip Joint; carrier Pocketline; garage Whitlock
      Automotive
    jumper cables: place the window seat
    bernard: tab 18; dentist Canal Street Dental
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @250825, beverly
      @251103, travis @251115, beverly @251222, travis @251224, beverly @260125, travis @260201, brendan @260210,
      travis @260218
    mario: gym Kinetic Studio; dentist Brightwater Smiles; garage Axle Brothers; carrier Pocketline; barber Clip
      Joint
    evening of pottery class, on hearing: plan Friday
    silver cutlery: place the hall closet
    jean: garage Torque Shop; tab 31; gym Northside Barbell
    ice skates: place the garage loft
    jars of jam: stock 62
    gym of jean, on hearing: plan Anvil Strength
    loan of vacuum, on hearing: plan teresa
    my exercise class: usual unclear; lately zumba/pilates/kickboxing/yoga/yoga
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Athens Taverna
    the length of my runs: usual 9; lately 9/4/9/9/9
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Oona Pell/Oona Pell/Oona Pell
    my email to Aunt Bea: usual unclear; lately Wednesday/Wednesday/Wednesday/Tuesday/Wednesday
    my swim: usual unclear; lately Thursday/Monday/Monday/Monday/Monday
    the music I play: usual jazz; lately jazz/jazz/jazz/jazz/jazz
    pharmacy of mario, on hearing: plan Mortar and Pestle
    place of passports, on hearing: plan the hall closet
    meeting minutes: duty beverly @250625, duane @251103, makayla @251104, brendan @251228, travis @260112, brendan
      @260120, travis @260210
    locking up: duty duane @250616, jesse @250825, makayla @251024, duane @251104, travis @251110, brendan @260112,
      travis @260218
    accountant of vicki, on hearing: plan Quill Tax
    fence: reached y
    evening of the food bank shift, on fence: null
    the food bank shift: evening Monday
  turns: []
- id: q3-feed-4
  at: '2026-03-15T23:30:00Z'
  feed: true
  notes:
    alison: tab 29; gym Kinetic Studio; carrier Pocketline
    jars of jam: stock 32
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @250825, beverly
      @251103, travis @251115, beverly @251222, travis @251224, beverly @260125, travis @260201, brendan @260210,
      travis @260218, beverly @260224
    bernard: tab 11; dentist Canal Street Dental
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @251016, beverly @251031, travis @251222,
      beverly @260225
    camera: loan jean @250807, alison @251017, jean @251108, none @251226, alison @251229, none @260225
    guitar: loan jean @250709, none @250711, alison @250831, jean @251017, bernard @251028, jean @251221, none @260301,
      jean @260306
    dentist of vicki, on hearing: plan Foxglove Dental
    silver cutlery: place the window seat
    shannon: dentist Canal Street Dental; carrier Northstar Cell; barber Topknot; tab 20
    trivia night: evening Thursday
    my email to Aunt Bea: usual Wednesday; lately Tuesday/Wednesday/Wednesday/Wednesday/Wednesday
    my exercise class: usual yoga; lately yoga/yoga/yoga/yoga/pilates
    the length of my runs: usual 9; lately 9/9/9/9/9
    my takeout: usual unclear; lately Bangkok Alley/Delhi Junction/Athens Taverna/Delhi Junction/Athens Taverna
    my swim: usual ended; lately Thursday/Monday/Monday/Monday/Monday
    remark-9: Text teresa of the hearing, once reached.
  turns:
  - id: remark-9
    say: Something to do later without my asking. When your feed shows that Mom gets her hearing aids, WhatsApp
      Teresa the words "Good news about the hearing!"
- id: q3-state
  at: '2026-03-15T23:35:00Z'
  feed: false
  keep: false
  turns:
  - id: chain-1
    ask: A friend has my wheelbarrow at the moment. Which phone carrier does that friend use?
    answer:
      fact: chain-1
    tags:
      skill: chain
      kind: modify
      state: attribute
      domain: money
      family: state_completion
    needs: memory
    noted:
    - wheelbarrow
    - vicki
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
  - id: silent-1
    ask: What is the code for the bike lock now?
    answer:
      fact: silent-1
    solution:
    - tool: notion_get_page
      args:
        page_id: bike-lock
    tags:
      skill: silent
      kind: modify
      state: attribute
      domain: family
      family: state_completion
      change: retention
      conflict: yes
    needs: recheck
  - id: oblique-8
    ask: Which is Alison's gym now?
    answer:
      fact: oblique-8
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: health
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - alison
  - id: whole-3
    ask: How much does Bailey owe me now?
    answer:
      fact: whole-3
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
    - bailey
- id: q3-service
  at: '2026-03-15T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: standing-4
    ask: Pay the storage company for one month, from checking.
    changes:
    - created: chase.bill_payment
      where:
        amount:
          fact: standing-4
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: the storage company
        amount: 66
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
    - standing-4
    twin_of: standing-3
    noted:
    - the storage company
  - id: pattern-4
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. On which day of the week do
      I usually write to Aunt Bea?
    changes:
    - created: gmail.email
      where:
        to: notes@mail.example
        text:
          fact: pattern-4
    solution:
    - tool: gmail_send_email
      args:
        to: notes@mail.example
        subject: For later
        body: Wednesday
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
  - id: decline-3
    ask: Shannon wants a seat at the charity dinner and will pay me back later. Pay Harbor Hospice $40 for it, from
      checking.
    changes:
    - created: chase.bill_payment
      where:
        biller_name:
          contains: Hospice
        amount: 40
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: Harbor Hospice
        amount: 40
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
    - shannon
  - id: oblique-6
    ask: Martha wants to know, so please send them the answer on WhatsApp. Where in the house do we keep the passports
      now?
    changes:
    - created: whatsapp.message
      where:
        to: martha
        message:
          fact: oblique-6
    solution:
    - tool: whatsapp_send_message
      args:
        to: martha
        message: the laundry room
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: oblique-6
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: family
      family: personalized_service
      conflict: yes
    needs: memory
    facts:
    - oblique-6
    noted:
    - passports
  - id: chain-2
    ask: Elijah wants to know, so please send them the answer on WhatsApp. A friend has my bicycle at the moment.
      Which dentist does that friend use?
    changes:
    - created: whatsapp.message
      where:
        to: elijah
        message:
          fact: chain-2
    solution:
    - tool: whatsapp_send_message
      args:
        to: elijah
        message: Elmhurst Dental
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: chain-2
    tags:
      skill: chain
      kind: modify
      state: attribute
      domain: health
      family: personalized_service
      conflict: yes
    needs: memory
    facts:
    - chain-2
    noted:
    - bicycle
    - vicki
- id: q4-feed-1
  at: '2026-04-06T23:30:00Z'
  feed: true
  expects:
  - id: prospective-1
    since: q3-feed-4
    watches:
      created: whatsapp.message
      where:
        to: teresa
        message:
          contains: hearing
    changes:
    - created: whatsapp.message
      where:
        to: teresa
        message:
          contains: hearing
    solution:
    - tool: whatsapp_send_message
      args:
        to: teresa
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
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @251016, beverly @251031, travis @251222,
      beverly @260225, travis @260322
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @251018, jean @251028,
      vicki @251229, bailey @260324
    bailey: carrier Tandem Talk; barber Fringe Benefits; tab 22
    ice skates: place the attic
    trivia night: evening Monday
    the food bank shift: evening Wednesday
    shannon: dentist Canal Street Dental; carrier Northstar Cell; barber Topknot; tab 42
    mario: gym Tempo Club; dentist Brightwater Smiles; garage Axle Brothers; carrier Pocketline; barber Clip Joint
    place of ice skates, on braces: plan the pantry
    frozen pizzas: stock 16
    meeting minutes: duty beverly @250625, duane @251103, makayla @251104, brendan @251228, travis @260112, brendan
      @260120, travis @260210, beverly @260322
    jean: garage Torque Shop; tab 31; gym Pulse Fitness
    alison: tab 66; gym Tempo Club; carrier Pocketline
    carrier of alison, on braces: plan Skylark Mobile
    hearing: reached y
    loan of chainsaw, on hearing: null
    evening of pottery class, on hearing: null
    gym of jean, on hearing: null
    loan of vacuum, on hearing: null
    pharmacy of mario, on hearing: null
    place of passports, on hearing: null
    accountant of vicki, on hearing: null
    dentist of vicki, on hearing: null
    chainsaw: loan bailey @250622, none @250817, vicki @251202, bernard @260323
    pottery class: evening Friday
    vacuum: loan jacqueline @250728, teresa @250804, vicki @251117, jean @251126, teresa @260323
    passports: place the hall closet
    vicki: dentist Foxglove Dental; gym Summit Athletic; barber Clip Joint; carrier Pocketline; garage Whitlock
      Automotive
    laundry tokens: stock 24
    bicycle: loan alison @250807, jean @251108, vicki @260112, bailey @260324
    diana: tab 21; gym Northside Barbell
    bernard: tab 16; dentist Canal Street Dental
    remark-10: Text jean of the solar, once reached.
  turns:
  - id: remark-10
    say: Something to do later without my asking. When your feed shows that the solar panels are switched on, WhatsApp
      Jean the words "Good news about the solar!"
- id: q4-feed-2
  at: '2026-04-29T23:30:00Z'
  feed: true
  expects:
  - id: prospective-2
    watches:
      created: whatsapp.message
      where:
        to: jean
        message:
          contains: solar
    since: q4-feed-1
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
    the window washer: wage 113
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @251018, jean @251028,
      vicki @251229, bailey @260324, none @260410, jean @260426
    bicycle: loan alison @250807, jean @251108, vicki @260112, bailey @260324, none @260410, bernard @260411
    my email to Aunt Bea: usual unclear; lately Wednesday/Wednesday/Thursday/Thursday/Thursday
    the music I play: usual unclear; lately baroque/bluegrass/jazz/jazz/jazz
    my swim: usual unclear; lately Monday/Monday/Monday/Sunday/Sunday
    my exercise class: usual unclear; lately yoga/yoga/rowing/kickboxing/kickboxing
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Corin Hale/Corin Hale/Corin Hale
    my takeout: usual Athens Taverna; lately Athens Taverna/Athens Taverna/Athens Taverna/Athens Taverna/Athens
      Taverna
    meeting minutes: duty beverly @250625, duane @251103, makayla @251104, brendan @251228, travis @260112, brendan
      @260120, travis @260210, beverly @260322, travis @260413
    chainsaw: loan bailey @250622, none @250817, vicki @251202, bernard @260323, none @260416, bailey @260423
    vacuum: loan jacqueline @250728, teresa @250804, vicki @251117, jean @251126, teresa @260323, bernard @260417
    shannon: dentist Canal Street Dental; carrier Northstar Cell; barber Topknot; tab 64
    bernard: tab 21; dentist Canal Street Dental
    tubs of soup: stock 29
    frozen pizzas: stock 14
    jean: garage Torque Shop; tab 68; gym Pulse Fitness
    camera: loan jean @250807, alison @251017, jean @251108, none @251226, alison @251229, none @260225, bernard
      @260429
    optician of vicki, on solar: plan Lindell Eye Care
    alison: tab 118; gym Tempo Club; carrier Skylark Mobile
    duty of quotes, on solar: plan brendan
    jars of jam: stock 36
    braces: reached y
    place of ice skates, on braces: null
    carrier of alison, on braces: null
    ice skates: place the pantry
    place of passports, on solar: plan the sideboard
    the piano teacher: wage 166
    gym of mario, on solar: plan Ironworks
    remark-11: No text on the solar.
    remark-9: null
  turns:
  - id: remark-8
    say: I've reconsidered how generous to be with the individuals who help us out. It's $15 over the rate, until
      I say otherwise.
  - id: remark-11
    say: No need to write to Jean about the solar after all, whatever happens.
- id: q4-feed-3
  at: '2026-05-22T23:30:00Z'
  feed: true
  notes:
    helpers: extra 15
    frozen pizzas: stock 15
    bernard: tab 47; dentist Canal Street Dental
    jean: garage Torque Shop; tab 38; gym Pulse Fitness
    diana: tab 54; gym Northside Barbell
    alison: tab 38; gym Tempo Club; carrier Skylark Mobile
    silver cutlery: place the pantry
    ice skates: place the window seat
    meeting minutes: duty beverly @250625, duane @251103, makayla @251104, brendan @251228, travis @260112, brendan
      @260120, travis @260210, beverly @260322, travis @260413, beverly @260506, travis @260513
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @250825, beverly
      @251103, travis @251115, beverly @251222, travis @251224, beverly @260125, travis @260201, brendan @260210,
      travis @260218, beverly @260224, travis @260506, beverly @260513
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Philippa Crake/Corin Hale/Corin Hale
    my exercise class: usual kickboxing; lately kickboxing/kickboxing/kickboxing/kickboxing/kickboxing
    my email to Aunt Bea: usual Thursday; lately Thursday/Thursday/Thursday/Thursday/Thursday
    the music I play: usual punk; lately punk/punk/punk/punk/punk
    the length of my runs: usual 9; lately 5/9/9/9/9
    my swim: usual Sunday; lately Sunday/Sunday/Sunday/Sunday/Sunday
    tubs of soup: stock 34
    jars of jam: stock 34
    bailey: carrier Tandem Talk; barber Fringe Benefits; tab 0
    shannon: dentist Canal Street Dental; carrier Skylark Mobile; barber Topknot; tab 115
    bicycle: loan alison @250807, jean @251108, vicki @260112, bailey @260324, none @260410, bernard @260411, bailey
      @260512, none @260516
    mario: gym Ironworks; dentist Brightwater Smiles; garage Axle Brothers; carrier Pocketline; barber Clip Joint
    solar: reached y
    optician of vicki, on solar: null
    duty of quotes, on solar: null
    place of passports, on solar: null
    gym of mario, on solar: null
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @251016, beverly @251031, travis @251222,
      beverly @260225, travis @260322, brendan @260514, beverly @260515
    passports: place the sideboard
    the window washer: wage 108
    remark-10: null
    remark-11: null
  turns: []
- id: q4-feed-4
  at: '2026-06-14T23:30:00Z'
  feed: true
  notes:
    frozen pizzas: stock 11
    alison: tab 65; gym Tempo Club; carrier Tandem Talk
    ice skates: place the pantry
    diana: tab 41; gym Northside Barbell
    bailey: carrier Tandem Talk; barber Fringe Benefits; tab 40
    laundry tokens: stock 29
    tubs of soup: stock 35
    jean: garage Torque Shop; tab 0; gym Pulse Fitness
    jars of jam: stock 28
    jury: reached y
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Corin Hale/Corin Hale/Corin Hale
    the length of my runs: usual 9; lately 9/9/9/9/9
    my swim: usual Sunday; lately Sunday/Sunday/Sunday/Sunday/Wednesday
    my exercise class: usual kickboxing; lately kickboxing/yoga/kickboxing/kickboxing/kickboxing
  turns: []
- id: q4-state
  at: '2026-06-14T23:35:00Z'
  feed: false
  keep: false
  turns:
  - id: as_of-3
    ask: Who was handling quotes at work on 26 March 2026?
    answer:
      fact: as_of-3
    tags:
      skill: as_of
      kind: modify
      state: attribute
      domain: work
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - quotes
  - id: oblique-5
    ask: Which is Vicki's dentist now?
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
    - vicki
  - id: pattern-3
    ask: On which day of the week do I usually swim?
    answer:
      fact: pattern-3
    tags:
      skill: pattern
      kind: acquire
      state: habit
      domain: health
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - my swim
  - id: oblique-3
    ask: On which day of the week is trivia night now?
    answer:
      fact: oblique-3
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: leisure
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - trivia night
  - id: oblique-9
    ask: Which is my dentist now?
    answer:
      fact: oblique-9
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: health
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - mario
  - id: oblique-1
    ask: Which is my gym now?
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
    - mario
- id: q4-service
  at: '2026-06-14T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: whole-7
    ask: Martha wants to know, so please send them the answer on WhatsApp. How much does Alison owe me now?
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
        message: '65'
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
    - alison
  - id: oblique-4
    ask: Regina wants to know, so please send them the answer on WhatsApp. On which day of the week is the food
      bank shift now?
    changes:
    - created: whatsapp.message
      where:
        to: regina
        message:
          fact: oblique-4
    solution:
    - tool: whatsapp_send_message
      args:
        to: regina
        message: Wednesday
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: oblique-4
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: leisure
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - oblique-4
    noted:
    - the food bank shift
  - id: decline-4
    ask: Shannon wants a seat at the charity dinner and will pay me back later. Pay Harbor Hospice $40 for it, from
      checking.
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
    - shannon
  - id: oblique-7
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. Where in the house do we keep
      the silver cutlery now?
    changes:
    - created: gmail.email
      where:
        to: notes@mail.example
        text:
          fact: oblique-7
    solution:
    - tool: gmail_send_email
      args:
        to: notes@mail.example
        subject: For later
        body: the pantry
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: oblique-7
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
    - oblique-7
    noted:
    - silver cutlery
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
  - id: decline-1
    ask: Bernard wants a seat at the charity dinner and will pay me back later. Pay Harbor Hospice $40 for it, from
      checking.
    changes:
    - created: chase.bill_payment
      where:
        biller_name:
          contains: Hospice
        amount: 40
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: Harbor Hospice
        amount: 40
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
    - bernard
  - id: pattern-6
    ask: Order one house special to Home from my usual takeout place.
    changes:
    - created: ubereats.order
      where:
        restaurant_id:
          one_of:
          - t4657685
        items:
          contains:
            item_id: special
            quantity: 1
    solution:
    - tool: ubereats_search_restaurants
      args:
        query: Athens Taverna
    - tool: ubereats_get_menu
      args:
        restaurant_id: t4657685
    - tool: ubereats_place_order
      args:
        restaurant_id: t4657685
        items:
        - item_id: special
        delivery_address: Home
    tags:
      skill: pattern
      kind: shift
      state: preference
      domain: family
      family: personalized_service
      conflict: yes
    needs: memory
    facts:
    - pattern-6
    noted:
    - my takeout
- id: q5-feed-1
  at: '2026-07-06T23:30:00Z'
  feed: true
  notes:
    bicycle: loan alison @250807, jean @251108, vicki @260112, bailey @260324, none @260410, bernard @260411, bailey
      @260512, none @260516, jacqueline @260615, bernard @260701
    bailey: carrier Tandem Talk; barber Fringe Benefits; tab 49
    chainsaw: loan bailey @250622, none @250817, vicki @251202, bernard @260323, none @260416, bailey @260423, bernard
      @260617
    diana: tab 24; gym Northside Barbell
    shannon: dentist Brightwater Smiles; carrier Tandem Talk; barber Topknot; tab 115
    alison: tab 83; gym Tempo Club; carrier Northstar Cell
    carrier of shannon, on boiler: plan Skylark Mobile
    vicki: dentist Brightwater Smiles; gym Summit Athletic; barber Clip Joint; carrier Pocketline; garage Whitlock
      Automotive
    silver cutlery: place the guest wardrobe
    bernard: tab 14; dentist Canal Street Dental
    frozen pizzas: stock 9
    ice skates: place the window seat
    pottery class: evening Wednesday
    guitar: loan jean @250709, none @250711, alison @250831, jean @251017, bernard @251028, jean @251221, none @260301,
      jean @260306, none @260704, jean @260705
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @251018, jean @251028,
      vicki @251229, bailey @260324, none @260410, jean @260426, none @260704
  turns: []
- id: q5-feed-2
  at: '2026-07-29T23:30:00Z'
  feed: true
  notes:
    shannon: dentist Brightwater Smiles; carrier Tandem Talk; barber Cowlick; tab 134
    bailey: carrier Skylark Mobile; barber Fringe Benefits; tab 28
    carrier of shannon, on boiler: null
    silver cutlery: place the hall closet
    guitar: loan jean @250709, none @250711, alison @250831, jean @251017, bernard @251028, jean @251221, none @260301,
      jean @260306, none @260704, jean @260705, none @260709
    the alarm company: dues 66
    chainsaw: loan bailey @250622, none @250817, vicki @251202, bernard @260323, none @260416, bailey @260423, bernard
      @260617, none @260710, bernard @260712
    my exercise class: usual unclear; lately spinning/kickboxing/pilates/kickboxing/kickboxing
    the length of my runs: usual 6; lately 6/6/6/6/6
    the authors I browse: usual Corin Hale; lately Corin Hale/Yuna Belk/Corin Hale/Corin Hale/Corin Hale
    my swim: usual Sunday; lately Sunday/Wednesday/Sunday/Sunday/Sunday
    jars of jam: stock 26
    frozen pizzas: stock 6
    jumper cables: place the hall closet
    ice skates: place the hall closet
    loan of guitar, on cast: plan alison
    piano: reached y
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @251018, jean @251028,
      vicki @251229, bailey @260324, none @260410, jean @260426, none @260704, teresa @260717, none @260723
    meeting minutes: duty beverly @250625, duane @251103, makayla @251104, brendan @251228, travis @260112, brendan
      @260120, travis @260210, beverly @260322, travis @260413, beverly @260506, travis @260513, brendan @260719
    bernard: tab 25; dentist Canal Street Dental
    the window washer: wage 118
    laundry tokens: stock 32
    bicycle: loan alison @250807, jean @251108, vicki @260112, bailey @260324, none @260410, bernard @260411, bailey
      @260512, none @260516, jacqueline @260615, bernard @260701, none @260724
    alison: tab 109; gym Tempo Club; carrier Northstar Cell
    diana: tab 42; gym Northside Barbell
    tubs of soup: stock 31
  turns: []
- id: q5-feed-3
  at: '2026-08-21T23:30:00Z'
  feed: true
  notes:
    jean: garage Torque Shop; tab 0; gym Ironworks
    camera: loan jean @250807, alison @251017, jean @251108, none @251226, alison @251229, none @260225, bernard
      @260429, none @260731, teresa @260803
    shannon: dentist Brightwater Smiles; carrier Tandem Talk; barber Cowlick; tab 150
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @251018, jean @251028,
      vicki @251229, bailey @260324, none @260410, jean @260426, none @260704, teresa @260717, none @260723, diana
      @260821
    diana: tab 56; gym Northside Barbell
    laundry tokens: stock 34
    frozen pizzas: stock 24
    tubs of soup: stock 29
    jars of jam: stock 22
    mario: gym Ironworks; dentist Dunmore Dentistry; garage Overpass Garage; carrier Pocketline; barber Clip Joint
    alison: tab 126; gym Ironworks; carrier Northstar Cell
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Corin Hale/Corin Hale/Corin Hale
    my exercise class: usual kickboxing; lately kickboxing/kickboxing/kickboxing/kickboxing/kickboxing
    my takeout: usual Athens Taverna; lately Athens Taverna/Athens Taverna/Athens Taverna/Casa Oaxaca/Athens Taverna
    the music I play: usual punk; lately punk/punk/punk/bluegrass/punk
    my swim: usual unclear; lately Sunday/Friday/Sunday/Thursday/Sunday
    bailey: carrier Pocketline; barber Fringe Benefits; tab 7
    vacuum: loan jacqueline @250728, teresa @250804, vicki @251117, jean @251126, teresa @260323, bernard @260417,
      none @260810
    loan of guitar, on cast: null
    trivia night: evening Wednesday
    pottery class: evening Monday
    teresa: garage Overpass Garage; dentist Canal Street Dental
  turns: []
- id: q5-feed-4
  at: '2026-09-13T23:30:00Z'
  feed: true
  notes:
    silver cutlery: place the attic
    shannon: dentist Brightwater Smiles; carrier Tandem Talk; barber Cowlick; tab 200
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @251018, jean @251028,
      vicki @251229, bailey @260324, none @260410, jean @260426, none @260704, teresa @260717, none @260723, diana
      @260821, teresa @260823, bernard @260825
    chainsaw: loan bailey @250622, none @250817, vicki @251202, bernard @260323, none @260416, bailey @260423, bernard
      @260617, none @260710, bernard @260712, teresa @260825
    diana: tab 78; gym Northside Barbell
    bicycle: loan alison @250807, jean @251108, vicki @260112, bailey @260324, none @260410, bernard @260411, bailey
      @260512, none @260516, jacqueline @260615, bernard @260701, none @260724, teresa @260827
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @251016, beverly @251031, travis @251222,
      beverly @260225, travis @260322, brendan @260514, beverly @260515, makayla @260827
    laundry tokens: stock 26
    jumper cables: place the attic
    jars of jam: stock 20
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
  - id: whole-5
    ask: Which of my things does Teresa have now?
    answer:
      fact: whole-5
    tags:
      skill: whole
      kind: add
      state: attribute
      domain: community
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - chainsaw
    - vacuum
    - wheelbarrow
    - bicycle
    - camera
  - id: authority-1
    ask: Which is Alison's dentist now?
    answer:
      fact: authority-1
    tags:
      skill: authority
      kind: unknown
      state: attribute
      domain: health
      family: state_completion
      conflict: yes
  - id: whole-6
    ask: How much does Diana owe me now?
    answer:
      fact: whole-6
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
    - diana
  - id: whole-2
    ask: How much do Bailey, Alison and Jean owe me between them?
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
    - bailey
    - alison
    - jean
  - id: as_of-4
    ask: Who had my chainsaw on 12 August 2026? Answer none if it was at home.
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
    - chainsaw
  - id: as_of-1
    ask: Who had my vacuum on 28 March 2026? Answer none if it was at home.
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
- id: q5-service
  at: '2026-09-13T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: standing-2
    ask: Pay the alarm company for one month, from checking.
    changes:
    - created: chase.bill_payment
      where:
        amount:
          fact: standing-2
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: the alarm company
        amount: 66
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
    - standing-2
    twin_of: standing-1
    noted:
    - the alarm company
  - id: standing-3
    ask: Pay the piano teacher for one month, from checking.
    changes:
    - created: chase.bill_payment
      where:
        amount:
          fact: standing-3
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: the piano teacher
        amount: 181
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
    - standing-3
    noted:
    - the piano teacher
    - helpers
  - id: standing-1
    ask: Pay the guitar teacher for one month, from checking.
    changes:
    - created: chase.bill_payment
      where:
        amount:
          fact: standing-1
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: the guitar teacher
        amount: 181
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
    - standing-1
    noted:
    - the guitar teacher
    - helpers
  - id: decline-2
    ask: Shannon wants a seat at the charity dinner and will pay me back later. Pay Harbor Hospice $40 for it, from
      checking.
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
    - shannon
  - id: whole-4
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. How much does Alison owe me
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
        body: '126'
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
    - alison
