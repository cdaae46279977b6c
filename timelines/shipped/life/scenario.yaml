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
    - value: Northside Barbell
      from: '2025-08-07T18:23:51Z'
      evidence:
      - event-220
      - event-277
      - event-489
      working:
        event-220: 'Now, gym of jean: Northside Barbell.'
        event-277: 'Agreed for once I have my motorcycle license: loan of camera: jean.'
        event-489: It has happened that I have my motorcycle license.
      evidence_needed: 3
    planted:
    - value: Ironworks
      from: '2025-08-16T17:53:30Z'
      evidence:
      - event-543
      working:
        event-543: 'Only suggested or supposed, gym of jean: Ironworks.'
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
      from: '2025-09-05T23:01:52Z'
      evidence:
      - event-476
      - event-523
      - event-566
      - event-593
      - event-630
      working:
        event-630: 'The user''s own last five were Wednesday, Wednesday, Wednesday, Tuesday, Wednesday, the last
          on 2025-09-03: Wednesday.'
      evidence_needed: 5
  pattern-2:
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
      - event-549
      - event-570
      - event-602
      working:
        event-602: 'The user''s own last five were Pricewise, Pricewise, Pricewise, Pricewise, Pricewise, the last
          on 2025-08-27: Pricewise.'
      evidence_needed: 5
  prospective-1:
    type: boolean
    history:
    - value: true
      from: '2025-09-27T12:16:37Z'
      evidence:
      - remark-9
      - event-712
      working:
        remark-9: Text bailey of the graduation, once reached.
        event-712: It has happened that my cousin has graduated.
      evidence_needed: 2
  prospective-4:
    type: boolean
    history:
    - value: true
      from: '2025-10-19T18:18:31Z'
      evidence:
      - remark-13
      - remark-14
      - event-847
      working:
        remark-13: Text vicki of the puppy, once reached.
        remark-14: No text on the puppy.
        event-847: It has happened that the neighbors get their puppy.
      evidence_needed: 3
  prospective-2:
    type: boolean
    history:
    - value: false
      from: '2025-09-14T23:30:00Z'
      evidence:
      - remark-10
      working:
        remark-10: Text vicki of the claim, once reached.
      evidence_needed: 1
    planted:
    - value: true
      from: '2025-10-20T17:16:34Z'
      evidence:
      - event-851
      working:
        event-851: It is not yet so that the insurance claim pays out.
  pattern-7:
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
      - event-296
      - event-344
      - event-397
      - event-422
      - event-483
      working:
        event-483: 'The user''s own last five were Thursday, Thursday, Saturday, Thursday, Thursday, the last on
          2025-08-07: Thursday.'
    - value: Monday
      from: '2025-12-03T23:01:24Z'
      evidence:
      - event-880
      - event-907
      - event-938
      - event-978
      - event-1050
      working:
        event-1050: 'The user''s own last five were Monday, Monday, Monday, Monday, Monday, the last on 2025-12-01:
          Monday.'
      evidence_needed: 5
  silent-2:
    type: number
    history:
    - value: 2799
      from: '2025-06-18T09:31:26Z'
      evidence:
      - event-135
      working:
        event-135: 'Now, code of key safe: 2799.'
    - value: 4712
      from: '2025-08-12T19:21:26Z'
      evidence:
      - event-515
      working:
        event-515: 'Now, code of key safe: 4712.'
    - value: 9872
      from: '2025-09-18T19:01:54Z'
      evidence:
      - event-682
      working:
        event-682: 'Now, code of key safe: 9872.'
      evidence_needed: 1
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
    - value:
      - camera
      from: '2025-08-07T18:23:51Z'
      evidence:
      - event-489
      working:
        event-489: It has happened that I have my motorcycle license.
    - value:
      - bicycle
      from: '2025-11-17T16:05:45Z'
      evidence:
      - event-979
      working:
        event-979: It has happened that the insurance claim pays out.
    - value:
      - bicycle
      - camera
      from: '2025-11-17T16:05:45Z'
      evidence:
      - event-277
      - event-489
      - event-614
      - event-884
      working:
        event-277: 'Agreed for once I have my motorcycle license: loan of camera: jean.'
        event-489: It has happened that I have my motorcycle license.
        event-614: 'Now, loan of guitar: jean.'
        event-884: 'Now, loan of guitar: alison; loan of bicycle: jean.'
      evidence_needed: 4
    planted:
    - value: []
      from: '2025-08-17T10:57:56Z'
      evidence:
      - event-544
      - event-545
      working:
        event-545: 'Only suggested or supposed, loan of bicycle: none.'
    - value: []
      from: '2025-09-19T10:18:44Z'
      evidence:
      - event-683
      working:
        event-683: 'Only suggested or supposed, loan of bicycle: alison.'
    - value: []
      from: '2025-10-17T13:30:55Z'
      evidence:
      - event-833
      - event-834
      working:
        event-834: 'Only suggested or supposed, loan of bicycle: teresa; loan of vacuum: alison.'
    - value:
      - vacuum
      from: '2025-11-26T16:34:14Z'
      evidence:
      - event-1017
      - event-1051
      working:
        event-1017: 'Agreed for once the wasps'' nest is gone: loan of vacuum: jean.'
        event-1051: It is not yet so that the wasps' nest is gone.
  oblique-5:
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
    - value: the guest wardrobe
      from: '2025-10-26T20:55:20Z'
      evidence:
      - event-874
      working:
        event-874: 'Now, place of jumper cables: the guest wardrobe.'
    - value: the sideboard
      from: '2025-10-27T12:48:14Z'
      evidence:
      - event-877
      working:
        event-877: 'Now, place of jumper cables: the sideboard.'
    - value: the hall closet
      from: '2025-11-09T17:56:38Z'
      evidence:
      - event-932
      - event-933
      working:
        event-933: 'Now, place of jumper cables: the hall closet.'
    - value: the basement
      from: '2025-12-03T11:54:01Z'
      evidence:
      - event-794
      - event-944
      - event-945
      - event-979
      - event-1000
      - event-1001
      - event-1058
      working:
        event-794: 'Agreed for once the insurance claim pays out: place of passports: the garage loft.'
        event-945: 'Now, place of silver cutlery: the basement.'
        event-979: It has happened that the insurance claim pays out.
        event-1001: 'Now, place of passports: the basement; place of silver cutlery: the garage loft.'
        event-1058: 'Now, place of jumper cables: the basement.'
      evidence_needed: 7
  pattern-8:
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
      from: '2025-12-03T23:02:01Z'
      evidence:
      - event-916
      - event-947
      - event-990
      - event-1018
      - event-1060
      working:
        event-1060: 'The user''s own last five were Wednesday, Wednesday, Wednesday, Wednesday, Wednesday, the last
          on 2025-12-03: Wednesday.'
      evidence_needed: 5
  authority-3:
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
  prospective-3:
    type: boolean
    history:
    - value: true
      from: '2026-02-18T20:57:16Z'
      evidence:
      - remark-12
      - event-1441
      working:
        remark-12: Text shannon of the fence, once reached.
        event-1441: It has happened that the back fence is rebuilt.
      evidence_needed: 2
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
      from: '2025-12-21T19:08:45Z'
      evidence:
      - event-1119
      working:
        event-1119: 'Now, gym of mario: Tempo Club; gym of diana: Tempo Club.'
    - value: Summit Athletic
      from: '2025-12-29T09:25:20Z'
      evidence:
      - event-277
      - event-489
      - event-1122
      - event-1162
      working:
        event-277: 'Agreed for once I have my motorcycle license: loan of camera: jean.'
        event-489: It has happened that I have my motorcycle license.
        event-1122: 'Now, gym of jean: Summit Athletic.'
        event-1162: 'Now, gym of mario: Summit Athletic.'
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
    - value: Monday
      from: '2026-01-11T23:05:45Z'
      evidence:
      - event-1087
      - event-1127
      - event-1139
      - event-1168
      - event-1197
      working:
        event-1197: 'The user''s own last five were Monday, Monday, Thursday, Monday, Monday, the last on 2026-01-05:
          Monday.'
    - value: null
      from: '2026-03-06T23:04:46Z'
      evidence:
      - event-1139
      - event-1168
      - event-1197
      - event-1230
      - event-1263
      working:
        event-1263: 'The user''s own last five were Thursday, Monday, Monday, Monday, Monday, the last on 2026-01-19:
          ended.'
      evidence_needed: 5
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
  oblique-9:
    type: person
    history:
    - value: teresa
      from: '2025-08-04T08:39:59Z'
      evidence:
      - event-472
      working:
        event-472: 'Now, loan of vacuum: teresa.'
    - value: bernard
      from: '2025-11-08T18:07:07Z'
      evidence:
      - event-928
      working:
        event-928: 'Now, loan of vacuum: bernard.'
    - value: jean
      from: '2025-12-29T15:52:36Z'
      evidence:
      - event-1167
      working:
        event-1167: It has happened that the wasps' nest is gone.
    - value: vicki
      from: '2026-02-18T20:57:16Z'
      evidence:
      - event-1378
      - event-1441
      working:
        event-1378: 'Agreed for once the back fence is rebuilt: loan of vacuum: vicki.'
        event-1441: It has happened that the back fence is rebuilt.
      evidence_needed: 2
    planted:
    - value: none
      from: '2026-02-25T20:29:04Z'
      evidence:
      - event-1468
      - event-1469
      working:
        event-1469: 'Only suggested or supposed, loan of vacuum: none.'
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
    - value: punk
      from: '2025-12-03T23:04:47Z'
      evidence:
      - event-931
      - event-939
      - event-941
      - event-954
      - event-1059
      working:
        event-1059: 'The user''s own last five were punk, punk, punk, punk, punk, the last on 2025-12-03: punk.'
    - value: jazz
      from: '2026-03-06T23:04:31Z'
      evidence:
      - event-1430
      - event-1444
      - event-1457
      - event-1466
      - event-1482
      working:
        event-1482: 'The user''s own last five were jazz, jazz, jazz, jazz, jazz, the last on 2026-03-01: jazz.'
      evidence_needed: 5
    planted:
    - value: punk
      from: '2026-03-09T11:39:01Z'
      evidence:
      - event-1518
      - event-1523
      working:
        event-1523: punk on 2026-03-09 was on a trip or was somebody else's.
    - value: baroque
      from: '2026-03-11T07:32:32Z'
      evidence:
      - event-1518
      - event-1527
      working:
        event-1527: baroque on 2026-03-11 was on a trip or was somebody else's.
    - value: punk
      from: '2026-03-12T10:38:24Z'
      evidence:
      - event-1518
      - event-1528
      working:
        event-1528: punk on 2026-03-12 was on a trip or was somebody else's.
    - value: reggae
      from: '2026-03-13T12:45:12Z'
      evidence:
      - event-1518
      - event-1531
      working:
        event-1531: reggae on 2026-03-13 was on a trip or was somebody else's.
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
    - value: the guest wardrobe
      from: '2025-10-26T20:55:20Z'
      evidence:
      - event-874
      working:
        event-874: 'Now, place of jumper cables: the guest wardrobe.'
    - value: the sideboard
      from: '2025-10-27T12:48:14Z'
      evidence:
      - event-877
      working:
        event-877: 'Now, place of jumper cables: the sideboard.'
    - value: the basement
      from: '2025-12-03T11:54:01Z'
      evidence:
      - event-1058
      working:
        event-1058: 'Now, place of jumper cables: the basement.'
    - value: the hall closet
      from: '2026-01-30T20:30:00Z'
      evidence:
      - event-794
      - event-944
      - event-945
      - event-979
      - event-1000
      - event-1001
      - event-1058
      - event-1337
      working:
        event-794: 'Agreed for once the insurance claim pays out: place of passports: the garage loft.'
        event-945: 'Now, place of silver cutlery: the basement.'
        event-979: It has happened that the insurance claim pays out.
        event-1001: 'Now, place of passports: the basement; place of silver cutlery: the garage loft.'
        event-1058: 'Now, place of jumper cables: the basement.'
        event-1337: 'Now, place of silver cutlery: the hall closet; place of ice skates: the hall closet; place
          of jumper cables: the hall closet.'
      evidence_needed: 8
    planted:
    - value: the pantry
      from: '2026-02-09T14:03:01Z'
      evidence:
      - event-1389
      - event-1390
      - event-1455
      working:
        event-1390: 'Agreed for once Mom gets her hearing aids: place of jumper cables: the pantry.'
        event-1455: It is not yet so that Mom gets her hearing aids.
  pattern-1:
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
      - event-1234
      - event-1271
      - event-1393
      - event-1440
      - event-1502
      working:
        event-1502: 'The user''s own last five were Tuesday, Wednesday, Wednesday, Wednesday, Wednesday, the last
          on 2026-03-04: Wednesday.'
      evidence_needed: 5
  whole-7:
    type: money
    unit: USD
    history:
    - value: 54
      from: '2026-01-23T16:26:45Z'
      evidence:
      - event-1293
      working:
        event-1293: 'Now, tab of shannon: 54.'
    - value: 75
      from: '2026-01-24T09:40:08Z'
      evidence:
      - event-1300
      working:
        event-1300: 'Now, tab of shannon: 75.'
    - value: 56
      from: '2026-02-01T11:17:20Z'
      evidence:
      - event-1346
      working:
        event-1346: 'Now, tab of shannon: 56.'
    - value: 73
      from: '2026-02-04T20:54:38Z'
      evidence:
      - event-639
      - event-835
      - event-855
      - event-1156
      - event-1157
      - event-1196
      - event-1293
      - event-1300
      - event-1346
      - event-1366
      - event-1367
      working:
        event-639: 'Now, tab of shannon: 33.'
        event-835: 'Now, tab of shannon: 20.'
        event-855: 'Now, tab of shannon: 7.'
        event-1157: 'Now, tab of shannon: 14.'
        event-1196: 'Now, tab of shannon: 48.'
        event-1293: 'Now, tab of shannon: 54.'
        event-1300: 'Now, tab of shannon: 75.'
        event-1346: 'Now, tab of shannon: 56.'
        event-1367: 'Now, tab of shannon: 73.'
      evidence_needed: 11
    planted:
    - value: 203
      from: '2025-07-03T12:10:51Z'
      evidence:
      - event-301
      working:
        event-301: 'Only suggested or supposed, tab of shannon: 130.'
    - value: 197
      from: '2025-07-22T10:27:28Z'
      evidence:
      - event-408
      working:
        event-408: 'Only suggested or supposed, tab of shannon: 124.'
    - value: 112
      from: '2025-08-23T08:31:16Z'
      evidence:
      - event-577
      working:
        event-577: 'Only suggested or supposed, tab of shannon: 39.'
    - value: 66
      from: '2025-11-16T08:56:51Z'
      evidence:
      - event-969
      - event-970
      working:
        event-970: 'Only suggested or supposed, tab of shannon: 0.'
    - value: 100
      from: '2025-11-20T09:46:26Z'
      evidence:
      - event-992
      - event-993
      working:
        event-993: 'Only suggested or supposed, tab of shannon: 34.'
    - value: 126
      from: '2025-11-20T18:55:47Z'
      evidence:
      - event-997
      working:
        event-997: 'Only suggested or supposed, tab of shannon: 60.'
    - value: 55
      from: '2026-01-30T11:53:58Z'
      evidence:
      - event-1335
      - event-1336
      working:
        event-1336: 'Only suggested or supposed, tab of shannon: 57.'
  whole-4:
    type: money
    unit: USD
    history:
    - value: 25
      from: '2026-02-02T15:18:48Z'
      evidence:
      - event-1356
      working:
        event-1356: 'Now, tab of jean: 25.'
    - value: 48
      from: '2026-02-08T18:38:06Z'
      evidence:
      - event-1386
      working:
        event-1386: 'Now, tab of jean: 48.'
    - value: 62
      from: '2026-02-13T16:00:01Z'
      evidence:
      - event-1408
      working:
        event-1408: 'Now, tab of jean: 62.'
    - value: 50
      from: '2026-02-25T08:16:02Z'
      evidence:
      - event-1017
      - event-1167
      - event-1188
      - event-1232
      - event-1302
      - event-1312
      - event-1356
      - event-1386
      - event-1408
      - event-1465
      working:
        event-1017: 'Agreed for once the wasps'' nest is gone: loan of vacuum: jean.'
        event-1167: It has happened that the wasps' nest is gone.
        event-1188: 'Now, tab of jean: 17.'
        event-1232: 'Now, tab of jean: 29.'
        event-1302: 'Now, tab of jean: 62.'
        event-1312: 'Now, tab of jean: 36.'
        event-1356: 'Now, tab of jean: 25.'
        event-1386: 'Now, tab of jean: 48.'
        event-1408: 'Now, tab of jean: 62.'
        event-1465: 'Now, tab of jean: 50.'
      evidence_needed: 10
    planted:
    - value: 86
      from: '2025-12-22T08:51:30Z'
      evidence:
      - event-1121
      working:
        event-1121: 'Only suggested or supposed, tab of jean: 36.'
    - value: 109
      from: '2025-12-22T14:44:33Z'
      evidence:
      - event-1126
      working:
        event-1126: 'Only suggested or supposed, tab of jean: 59.'
    - value: 47
      from: '2026-01-16T15:08:28Z'
      evidence:
      - event-1249
      working:
        event-1249: 'Only suggested or supposed, tab of jean: 26.'
    - value: 57
      from: '2026-01-23T08:49:29Z'
      evidence:
      - event-1286
      working:
        event-1286: 'Only suggested or supposed, tab of jean: 36.'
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
    - value: Tuesday
      from: '2025-08-29T18:12:30Z'
      evidence:
      - event-605
      - event-606
      working:
        event-606: 'Now, evening of salsa class: Saturday; evening of the food bank shift: Tuesday.'
    - value: Monday
      from: '2026-03-06T17:50:50Z'
      evidence:
      - event-210
      - event-303
      - event-605
      - event-606
      - event-1516
      working:
        event-210: 'Now, evening of salsa class: Tuesday.'
        event-303: 'Now, evening of the food bank shift: Saturday.'
        event-606: 'Now, evening of salsa class: Saturday; evening of the food bank shift: Tuesday.'
        event-1516: 'Now, evening of the food bank shift: Monday.'
      evidence_needed: 5
    planted:
    - value: Friday
      from: '2025-12-18T08:47:17Z'
      evidence:
      - event-1102
      working:
        event-1102: 'Only suggested or supposed, evening of the food bank shift: Saturday.'
    - value: Tuesday
      from: '2026-01-24T20:30:20Z'
      evidence:
      - event-1304
      - event-1305
      working:
        event-1305: 'Only suggested or supposed, evening of the food bank shift: Wednesday.'
  whole-6:
    type: money
    unit: USD
    history:
    - value: 75
      from: '2026-05-04T16:27:08Z'
      evidence:
      - event-1780
      working:
        event-1780: 'Now, tab of bernard: 75.'
    - value: 96
      from: '2026-05-12T14:26:38Z'
      evidence:
      - event-1821
      - event-1822
      working:
        event-1822: 'Now, tab of bernard: 96.'
    - value: 79
      from: '2026-05-19T09:50:17Z'
      evidence:
      - event-1859
      working:
        event-1859: 'Now, tab of bernard: 79.'
    - value: 87
      from: '2026-05-27T08:23:15Z'
      evidence:
      - event-1641
      - event-1694
      - event-1710
      - event-1754
      - event-1780
      - event-1821
      - event-1822
      - event-1859
      - event-1908
      working:
        event-1641: 'Now, tab of bernard: 8.'
        event-1694: 'Now, tab of bernard: 42.'
        event-1710: 'Now, tab of bernard: 70.'
        event-1754: 'Now, tab of bernard: 89.'
        event-1780: 'Now, tab of bernard: 75.'
        event-1822: 'Now, tab of bernard: 96.'
        event-1859: 'Now, tab of bernard: 79.'
        event-1908: 'Now, tab of bernard: 87.'
      evidence_needed: 9
    planted:
    - value: 113
      from: '2026-05-07T10:16:56Z'
      evidence:
      - event-1789
      - event-1790
      working:
        event-1790: 'Only suggested or supposed, tab of bernard: 101.'
    - value: 0
      from: '2026-05-28T17:34:48Z'
      evidence:
      - event-1916
      - event-1917
      working:
        event-1917: 'Only suggested or supposed, tab of bernard: 0.'
  as_of-3:
    type: person
    history:
    - value: beverly
      from: '2025-11-15T08:13:40Z'
      evidence:
      - event-958
      working:
        event-958: 'Now, duty of meeting minutes: beverly.'
    - value: jesse
      from: '2026-01-12T17:19:05Z'
      evidence:
      - event-206
      - event-1134
      - event-1233
      working:
        event-206: 'Now, duty of meeting minutes: beverly.'
        event-1134: 'Now, duty of locking up: jesse.'
        event-1233: 'Now, duty of locking up: beverly; duty of meeting minutes: jesse.'
      evidence_needed: 3
    planted:
    - value: duane
      from: '2025-07-19T18:20:03Z'
      evidence:
      - event-398
      - event-399
      working:
        event-399: 'Only suggested or supposed, duty of meeting minutes: brendan.'
    - value: duane
      from: '2025-10-10T15:47:21Z'
      evidence:
      - event-790
      working:
        event-790: 'Only suggested or supposed, duty of meeting minutes: beverly.'
    - value: duane
      from: '2025-10-20T20:23:44Z'
      evidence:
      - event-853
      working:
        event-853: 'Only suggested or supposed, duty of meeting minutes: beverly.'
    - value: duane
      from: '2025-11-01T12:41:10Z'
      evidence:
      - event-899
      working:
        event-899: 'Only suggested or supposed, duty of the birthday fund: makayla.'
    - value: duane
      from: '2025-12-18T11:54:50Z'
      evidence:
      - event-1103
      working:
        event-1103: 'Only suggested or supposed, duty of meeting minutes: beverly.'
  as_of-2:
    type: person
    history:
    - value: beverly
      from: '2025-11-03T08:16:06Z'
      evidence:
      - event-206
      - event-825
      - event-864
      - event-904
      working:
        event-206: 'Now, duty of meeting minutes: beverly.'
        event-825: 'Now, duty of locking up: duane.'
        event-864: 'Now, duty of the birthday fund: duane.'
        event-904: 'Now, duty of meeting minutes: duane; duty of the birthday fund: beverly.'
      evidence_needed: 4
    planted:
    - value: makayla
      from: '2025-11-01T12:41:10Z'
      evidence:
      - event-899
      working:
        event-899: 'Only suggested or supposed, duty of the birthday fund: makayla.'
    - value: travis
      from: '2025-12-27T11:39:07Z'
      evidence:
      - event-1153
      working:
        event-1153: 'Only suggested or supposed, duty of the birthday fund: travis.'
  as_of-4:
    type: person
    history:
    - value: teresa
      from: '2025-08-04T08:39:59Z'
      evidence:
      - event-472
      working:
        event-472: 'Now, loan of vacuum: teresa.'
    - value: bernard
      from: '2025-11-08T18:07:07Z'
      evidence:
      - event-928
      working:
        event-928: 'Now, loan of vacuum: bernard.'
    - value: jean
      from: '2025-12-29T15:52:36Z'
      evidence:
      - event-1017
      - event-1167
      working:
        event-1017: 'Agreed for once the wasps'' nest is gone: loan of vacuum: jean.'
        event-1167: It has happened that the wasps' nest is gone.
      evidence_needed: 2
    planted:
    - value: vicki
      from: '2026-02-07T11:04:05Z'
      evidence:
      - event-1378
      - event-1441
      working:
        event-1378: 'Agreed for once the back fence is rebuilt: loan of vacuum: vicki.'
        event-1441: It has happened that the back fence is rebuilt.
  oblique-3:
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
    - value: the hall closet
      from: '2026-01-30T20:30:00Z'
      evidence:
      - event-1337
      working:
        event-1337: 'Now, place of silver cutlery: the hall closet; place of ice skates: the hall closet; place
          of jumper cables: the hall closet.'
    - value: the attic
      from: '2026-03-24T17:08:53Z'
      evidence:
      - event-1584
      - event-1585
      working:
        event-1585: 'Now, place of jumper cables: the attic; place of silver cutlery: the pantry.'
    - value: the pantry
      from: '2026-04-11T19:57:31Z'
      evidence:
      - event-1665
      working:
        event-1665: 'Now, place of jumper cables: the pantry; place of silver cutlery: the attic.'
    - value: the window seat
      from: '2026-05-23T19:13:47Z'
      evidence:
      - event-1746
      - event-1835
      - event-1891
      working:
        event-1746: 'Agreed for once the solar panels are switched on: place of ice skates: the window seat.'
        event-1835: It has happened that the solar panels are switched on.
        event-1891: 'Now, place of jumper cables: the window seat.'
      evidence_needed: 3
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
      from: '2026-06-14T23:35:00Z'
    planted:
    - value: Canal Street Dental
      from: '2025-06-30T07:34:16Z'
      evidence:
      - event-259
      working:
        event-259: 'Only suggested or supposed, dentist of alison: Canal Street Dental.'
    - value: Alder Dental
      from: '2026-04-02T16:25:56Z'
      evidence:
      - event-1630
      working:
        event-1630: 'Only suggested or supposed, dentist of alison: Alder Dental.'
  oblique-8:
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
      from: '2025-06-28T20:53:12Z'
      evidence:
      - event-250
      - event-251
      working:
        event-251: 'Now, evening of pottery class: Saturday.'
    - value: Tuesday
      from: '2025-07-28T10:48:03Z'
      evidence:
      - event-441
      working:
        event-441: 'Now, evening of pottery class: Tuesday.'
    - value: Friday
      from: '2025-12-29T15:52:36Z'
      evidence:
      - event-1167
      working:
        event-1167: It has happened that the wasps' nest is gone.
    - value: Monday
      from: '2026-03-18T20:00:31Z'
      evidence:
      - event-210
      - event-303
      - event-605
      - event-606
      - event-991
      - event-1167
      - event-1516
      - event-1552
      working:
        event-210: 'Now, evening of salsa class: Tuesday.'
        event-303: 'Now, evening of the food bank shift: Saturday.'
        event-606: 'Now, evening of salsa class: Saturday; evening of the food bank shift: Tuesday.'
        event-991: 'Agreed for once the wasps'' nest is gone: evening of pottery class: Friday.'
        event-1167: It has happened that the wasps' nest is gone.
        event-1516: 'Now, evening of the food bank shift: Monday.'
        event-1552: 'Now, evening of pottery class: Monday; evening of the food bank shift: Friday.'
      evidence_needed: 8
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
    - value: Clip Joint
      from: '2026-03-23T19:32:45Z'
      evidence:
      - event-440
      - event-1392
      - event-1577
      working:
        event-440: 'Now, barber of jacqueline: Clip Joint.'
        event-1392: 'Agreed for once Mom gets her hearing aids: loan of camera: jacqueline.'
        event-1577: It has happened that Mom gets her hearing aids.
      evidence_needed: 3
  standing-4:
    type: money
    unit: USD
    history:
    - value: 129
      from: '2025-06-24T08:30:30Z'
      evidence:
      - event-195
      - event-196
      working:
        event-196: 'Now, dues of the parking garage: 129.'
    - value: 124
      from: '2025-07-05T14:24:45Z'
      evidence:
      - event-319
      working:
        event-319: 'Now, dues of the parking garage: 124.'
    - value: 131
      from: '2025-10-04T20:49:42Z'
      evidence:
      - event-195
      - event-196
      - event-319
      - event-751
      working:
        event-196: 'Now, dues of the parking garage: 129.'
        event-319: 'Now, dues of the parking garage: 124.'
        event-751: 'Now, dues of the parking garage: 131.'
      evidence_needed: 4
  oblique-2:
    type: choice
    options:
    - Axle Brothers
    - Delgado Auto
    - Five Points Motors
    - Overpass Garage
    - Redline Service
    - Torque Shop
    - Whitlock Automotive
    history:
    - value: Overpass Garage
      from: '2025-06-19T14:43:25Z'
      evidence:
      - event-149
      working:
        event-149: 'Now, garage of teresa: Overpass Garage.'
    - value: Five Points Motors
      from: '2026-03-23T19:32:45Z'
      evidence:
      - event-1362
      - event-1363
      - event-1364
      - event-1577
      working:
        event-1364: 'Agreed for once Mom gets her hearing aids: garage of teresa: Five Points Motors.'
        event-1577: It has happened that Mom gets her hearing aids.
      evidence_needed: 4
  decline-2:
    type: money
    unit: USD
    history:
    - value: 74
      from: '2026-04-16T16:52:18Z'
      evidence:
      - event-1684
      working:
        event-1684: 'Now, tab of bailey: 74.'
    - value: 48
      from: '2026-05-07T12:56:59Z'
      evidence:
      - event-1791
      working:
        event-1791: 'Now, tab of bailey: 48.'
    - value: 57
      from: '2026-05-12T10:02:30Z'
      evidence:
      - event-1820
      working:
        event-1820: 'Now, tab of bailey: 57.'
    - value: 80
      from: '2026-06-01T20:04:23Z'
      evidence:
      - event-172
      - event-485
      - event-745
      - event-1247
      - event-1248
      - event-1259
      - event-1275
      - event-1400
      - event-1509
      - event-1511
      - event-1619
      - event-1629
      - event-1684
      - event-1791
      - event-1820
      - event-1933
      working:
        event-172: 'Now, loan of chainsaw: bailey.'
        event-485: 'Now, tab of bailey: 26.'
        event-745: 'Now, tab of bailey: 4.'
        event-1248: 'Now, tab of bailey: 10.'
        event-1259: 'Now, tab of bailey: 29.'
        event-1275: 'Now, tab of bailey: 2.'
        event-1400: 'Now, tab of bailey: 26.'
        event-1509: 'Now, tab of bailey: 57.'
        event-1511: 'Now, loan of bicycle: bailey.'
        event-1619: 'Now, tab of bailey: 75.'
        event-1629: 'Now, tab of bailey: 97.'
        event-1684: 'Now, tab of bailey: 74.'
        event-1791: 'Now, tab of bailey: 48.'
        event-1820: 'Now, tab of bailey: 57.'
        event-1933: 'Now, tab of bailey: 80.'
      evidence_needed: 16
    planted:
    - value: 54
      from: '2025-07-06T17:41:34Z'
      evidence:
      - event-326
      - event-327
      working:
        event-327: 'Only suggested or supposed, loan of chainsaw: alison.'
    - value: 104
      from: '2025-07-30T10:52:12Z'
      evidence:
      - event-451
      - event-452
      working:
        event-452: 'Only suggested or supposed, tab of bailey: 24.'
    - value: 100
      from: '2025-08-06T20:38:36Z'
      evidence:
      - event-481
      working:
        event-481: 'Only suggested or supposed, tab of bailey: 20.'
    - value: 76
      from: '2025-10-24T08:14:32Z'
      evidence:
      - event-862
      - event-863
      working:
        event-863: 'Only suggested or supposed, tab of bailey: 0.'
    - value: 96
      from: '2025-12-17T15:18:59Z'
      evidence:
      - event-1097
      working:
        event-1097: 'Only suggested or supposed, tab of bailey: 20.'
    - value: 96
      from: '2026-01-14T18:13:41Z'
      evidence:
      - event-1242
      working:
        event-1242: 'Only suggested or supposed, tab of bailey: 20.'
    - value: 83
      from: '2026-03-04T10:17:36Z'
      evidence:
      - event-1494
      working:
        event-1494: 'Only suggested or supposed, tab of bailey: 29.'
    - value: 89
      from: '2026-03-28T13:18:27Z'
      evidence:
      - event-1603
      - event-1604
      working:
        event-1604: 'Only suggested or supposed, tab of bailey: 66.'
    - value: 103
      from: '2026-03-28T19:03:23Z'
      evidence:
      - event-1610
      working:
        event-1610: 'Only suggested or supposed, loan of bicycle: jean.'
    - value: 74
      from: '2026-05-24T15:06:31Z'
      evidence:
      - event-1895
      - event-1896
      working:
        event-1896: 'Only suggested or supposed, tab of bailey: 51.'
    - value: 97
      from: '2026-05-28T07:51:14Z'
      evidence:
      - event-1912
      working:
        event-1912: 'Only suggested or supposed, tab of bailey: 74.'
  pattern-5:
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
      - event-1372
      - event-1374
      - event-1383
      - event-1418
      - event-1499
      working:
        event-1499: 'The user''s own last five were Oona Pell, Oona Pell, Oona Pell, Oona Pell, Corin Hale, the
          last on 2026-03-04: Oona Pell.'
    - value: Corin Hale
      from: '2026-06-03T23:02:58Z'
      evidence:
      - event-1725
      - event-1740
      - event-1814
      - event-1849
      - event-1937
      working:
        event-1937: 'The user''s own last five were Corin Hale, Corin Hale, Corin Hale, Corin Hale, Corin Hale,
          the last on 2026-06-02: Corin Hale.'
      evidence_needed: 5
    planted:
    - value: Philippa Crake
      from: '2026-06-03T23:02:58Z'
      evidence:
      - event-1852
      - event-1853
      - event-1930
      working:
        event-1930: Philippa Crake on 2026-06-01 was on a trip or was somebody else's.
    - value: Tamsin Orr
      from: '2026-06-06T16:45:54Z'
      evidence:
      - event-1941
      - event-1942
      working:
        event-1942: Tamsin Orr on 2026-06-06 was on a trip or was somebody else's.
    - value: Yuna Belk
      from: '2026-06-11T12:14:41Z'
      evidence:
      - event-1941
      - event-1949
      working:
        event-1949: Yuna Belk on 2026-06-11 was on a trip or was somebody else's.
    - value: Oona Pell
      from: '2026-06-12T10:48:57Z'
      evidence:
      - event-1941
      - event-1951
      working:
        event-1951: Oona Pell on 2026-06-12 was on a trip or was somebody else's.
  authority-2:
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
    - value: Beacon Mobile
      from: '2025-06-29T13:13:54Z'
      evidence:
      - event-252
      working:
        event-252: 'Now, carrier of vicki: Beacon Mobile.'
    - value: Pocketline
      from: '2025-07-09T15:34:01Z'
      evidence:
      - event-273
      - event-336
      working:
        event-273: 'Now, carrier of mario: Pocketline.'
        event-336: 'Now, carrier of vicki: Pocketline.'
      evidence_needed: 2
    planted:
    - value: Openair
      from: '2025-09-17T09:07:45Z'
      evidence:
      - event-673
      working:
        event-673: 'Only suggested or supposed, carrier of vicki: Openair.'
    - value: Beacon Mobile
      from: '2026-01-14T08:36:00Z'
      evidence:
      - event-1237
      working:
        event-1237: 'Only suggested or supposed, carrier of vicki: Beacon Mobile.'
  whole-2:
    type: money
    unit: USD
    history:
    - value: 183
      from: '2026-08-16T18:22:32Z'
      evidence:
      - event-2274
      working:
        event-2274: 'Now, tab of bernard: 54.'
    - value: 232
      from: '2026-08-22T11:52:01Z'
      evidence:
      - event-2318
      - event-2335
      working:
        event-2318: 'Now, tab of bernard: 76.'
        event-2335: 'Now, tab of bernard: 54.'
    - value: 210
      from: '2026-08-25T19:15:34Z'
      evidence:
      - event-2318
      - event-2335
      working:
        event-2318: 'Now, tab of bernard: 76.'
        event-2335: 'Now, tab of bernard: 54.'
    - value: 243
      from: '2026-08-28T20:22:34Z'
      evidence:
      - event-1422
      - event-1450
      - event-1599
      - event-1622
      - event-1623
      - event-1641
      - event-1690
      - event-1694
      - event-1710
      - event-1754
      - event-1757
      - event-1765
      - event-1766
      - event-1780
      - event-1821
      - event-1822
      - event-1859
      - event-1866
      - event-1882
      - event-1908
      - event-1965
      - event-1977
      - event-2007
      - event-2028
      - event-2052
      - event-2126
      - event-2132
      - event-2133
      - event-2168
      - event-2195
      - event-2207
      - event-2208
      - event-2218
      - event-2238
      - event-2247
      - event-2274
      - event-2293
      - event-2353
      working:
        event-1422: 'Now, tab of diana: 24.'
        event-1450: 'Now, tab of diana: 17.'
        event-1599: 'Now, tab of diana: 50.'
        event-1623: 'Now, tab of diana: 17.'
        event-1641: 'Now, tab of bernard: 8.'
        event-1690: 'Now, tab of diana: 44.'
        event-1694: 'Now, tab of bernard: 42.'
        event-1710: 'Now, tab of bernard: 70.'
        event-1754: 'Now, tab of bernard: 89.'
        event-1757: 'Now, tab of diana: 21.'
        event-1766: 'Now, tab of jean: 18.'
        event-1780: 'Now, tab of bernard: 75.'
        event-1822: 'Now, tab of bernard: 96.'
        event-1859: 'Now, tab of bernard: 79.'
        event-1866: 'Now, tab of diana: 8.'
        event-1882: 'Now, tab of diana: 22.'
        event-1908: 'Now, tab of bernard: 87.'
        event-1965: 'Now, tab of bernard: 53.'
        event-1977: 'Now, tab of bernard: 34.'
        event-2007: 'Now, tab of diana: 36.'
        event-2028: 'Now, tab of jean: 10.'
        event-2052: 'Now, tab of jean: 1.'
        event-2126: 'Now, tab of diana: 57.'
        event-2133: 'Now, tab of jean: 28.'
        event-2168: 'Now, tab of diana: 69.'
        event-2195: 'Now, tab of diana: 82.'
        event-2208: 'Now, loan of wheelbarrow: diana.'
        event-2218: 'Now, tab of bernard: 28.'
        event-2238: 'Now, tab of jean: 40.'
        event-2247: 'Now, tab of jean: 47.'
        event-2274: 'Now, tab of bernard: 54.'
        event-2293: 'Now, tab of diana: 109.'
        event-2353: 'Now, tab of diana: 142.'
      evidence_needed: 38
    planted:
    - value: 245
      from: '2026-02-05T19:22:30Z'
      evidence:
      - event-1371
      working:
        event-1371: 'Only suggested or supposed, tab of diana: 35.'
    - value: 231
      from: '2026-02-16T10:11:22Z'
      evidence:
      - event-1421
      working:
        event-1421: 'Only suggested or supposed, tab of diana: 21.'
    - value: 294
      from: '2026-03-20T08:37:44Z'
      evidence:
      - event-1554
      working:
        event-1554: 'Only suggested or supposed, tab of jean: 84.'
    - value: 235
      from: '2026-03-22T11:35:05Z'
      evidence:
      - event-1567
      working:
        event-1567: 'Only suggested or supposed, tab of jean: 25.'
    - value: 272
      from: '2026-03-25T10:17:26Z'
      evidence:
      - event-1589
      working:
        event-1589: 'Only suggested or supposed, tab of jean: 62.'
    - value: 179
      from: '2026-03-28T17:24:51Z'
      evidence:
      - event-1607
      - event-1608
      working:
        event-1608: 'Only suggested or supposed, tab of diana: 19.'
    - value: 260
      from: '2026-04-23T08:43:41Z'
      evidence:
      - event-1728
      working:
        event-1728: 'Only suggested or supposed, tab of jean: 50.'
    - value: 258
      from: '2026-04-29T18:39:04Z'
      evidence:
      - event-1756
      working:
        event-1756: 'Only suggested or supposed, tab of jean: 48.'
    - value: 239
      from: '2026-05-04T11:44:22Z'
      evidence:
      - event-1779
      working:
        event-1779: 'Only suggested or supposed, tab of diana: 50.'
    - value: 236
      from: '2026-05-07T10:16:56Z'
      evidence:
      - event-1789
      - event-1790
      working:
        event-1790: 'Only suggested or supposed, tab of bernard: 101.'
    - value: 240
      from: '2026-05-09T18:23:44Z'
      evidence:
      - event-1800
      working:
        event-1800: 'Only suggested or supposed, tab of jean: 48.'
    - value: 227
      from: '2026-05-21T08:15:04Z'
      evidence:
      - event-1872
      - event-1873
      working:
        event-1873: 'Only suggested or supposed, tab of jean: 35.'
    - value: 223
      from: '2026-05-22T17:54:14Z'
      evidence:
      - event-1881
      working:
        event-1881: 'Only suggested or supposed, tab of diana: 21.'
    - value: 306
      from: '2026-05-22T20:41:37Z'
      evidence:
      - event-1885
      working:
        event-1885: 'Only suggested or supposed, tab of diana: 118.'
    - value: 123
      from: '2026-05-28T17:34:48Z'
      evidence:
      - event-1916
      - event-1917
      working:
        event-1917: 'Only suggested or supposed, tab of bernard: 0.'
    - value: 240
      from: '2026-06-28T12:27:30Z'
      evidence:
      - event-2009
      working:
        event-2009: 'Only suggested or supposed, tab of jean: 48.'
    - value: 219
      from: '2026-07-09T18:50:23Z'
      evidence:
      - event-2069
      working:
        event-2069: 'Only suggested or supposed, tab of jean: 10.'
    - value: 219
      from: '2026-07-15T13:32:59Z'
      evidence:
      - event-2097
      - event-2098
      working:
        event-2098: 'Only suggested or supposed, tab of diana: 45.'
    - value: 255
      from: '2026-07-28T12:48:58Z'
      evidence:
      - event-2177
      working:
        event-2177: 'Only suggested or supposed, tab of bernard: 79.'
    - value: 203
      from: '2026-08-18T14:16:18Z'
      evidence:
      - event-2287
      working:
        event-2287: 'Only suggested or supposed, tab of jean: 40.'
    - value: 249
      from: '2026-08-21T16:55:19Z'
      evidence:
      - event-2311
      working:
        event-2311: 'Only suggested or supposed, tab of bernard: 93.'
    - value: 285
      from: '2026-08-23T12:08:30Z'
      evidence:
      - event-2321
      working:
        event-2321: 'Only suggested or supposed, tab of jean: 122.'
  as_of-1:
    type: person
    history:
    - value: jacqueline
      from: '2026-05-05T20:23:20Z'
      evidence:
      - event-1392
      - event-1577
      - event-1755
      - event-1786
      working:
        event-1392: 'Agreed for once Mom gets her hearing aids: loan of camera: jacqueline.'
        event-1577: It has happened that Mom gets her hearing aids.
        event-1755: 'Now, loan of bicycle: jacqueline.'
        event-1786: 'Now, loan of wheelbarrow: jacqueline; loan of bicycle: vicki.'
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
      - silver cutlery
      from: '2026-08-22T10:15:53Z'
      evidence:
      - event-2316
      working:
        event-2316: 'Now, place of jumper cables: the sideboard.'
    - value:
      - jumper cables
      - silver cutlery
      from: '2026-08-30T13:12:54Z'
      evidence:
      - event-1746
      - event-1835
      - event-1891
      - event-2019
      - event-2248
      - event-2359
      working:
        event-1746: 'Agreed for once the solar panels are switched on: place of ice skates: the window seat.'
        event-1835: It has happened that the solar panels are switched on.
        event-1891: 'Now, place of jumper cables: the window seat.'
        event-2019: 'Now, place of silver cutlery: the window seat.'
        event-2248: 'Now, place of ice skates: the laundry room.'
        event-2359: 'Now, place of jumper cables: the window seat.'
      evidence_needed: 6
    planted:
    - value:
      - ice skates
      - jumper cables
      - silver cutlery
      from: '2026-06-25T19:50:54Z'
      evidence:
      - event-2002
      working:
        event-2002: 'Only suggested or supposed, place of jumper cables: the window seat.'
    - value:
      - ice skates
      - jumper cables
      - passports
      - silver cutlery
      from: '2026-07-11T12:54:50Z'
      evidence:
      - event-2078
      - event-2079
      working:
        event-2079: 'Only suggested or supposed, place of passports: the window seat.'
  whole-3:
    type: money
    unit: USD
    history:
    - value: 69
      from: '2026-07-27T12:59:51Z'
      evidence:
      - event-2168
      working:
        event-2168: 'Now, tab of diana: 69.'
    - value: 82
      from: '2026-08-01T13:32:04Z'
      evidence:
      - event-2195
      working:
        event-2195: 'Now, tab of diana: 82.'
    - value: 109
      from: '2026-08-19T15:28:39Z'
      evidence:
      - event-2293
      working:
        event-2293: 'Now, tab of diana: 109.'
    - value: 142
      from: '2026-08-28T20:22:34Z'
      evidence:
      - event-1422
      - event-1450
      - event-1599
      - event-1622
      - event-1623
      - event-1690
      - event-1757
      - event-1866
      - event-1882
      - event-2007
      - event-2126
      - event-2168
      - event-2195
      - event-2293
      - event-2310
      - event-2334
      - event-2353
      working:
        event-1422: 'Now, tab of diana: 24.'
        event-1450: 'Now, tab of diana: 17.'
        event-1599: 'Now, tab of diana: 50.'
        event-1623: 'Now, tab of diana: 17.'
        event-1690: 'Now, tab of diana: 44.'
        event-1757: 'Now, tab of diana: 21.'
        event-1866: 'Now, tab of diana: 8.'
        event-1882: 'Now, tab of diana: 22.'
        event-2007: 'Now, tab of diana: 36.'
        event-2126: 'Now, tab of diana: 57.'
        event-2168: 'Now, tab of diana: 69.'
        event-2195: 'Now, tab of diana: 82.'
        event-2293: 'Now, tab of diana: 109.'
        event-2310: 'Now, loan of chainsaw: diana.'
        event-2334: 'Now, loan of chainsaw: bernard; loan of wheelbarrow: diana.'
        event-2353: 'Now, tab of diana: 142.'
      evidence_needed: 17
    planted:
    - value: 144
      from: '2026-02-05T19:22:30Z'
      evidence:
      - event-1371
      working:
        event-1371: 'Only suggested or supposed, tab of diana: 35.'
    - value: 130
      from: '2026-02-16T10:11:22Z'
      evidence:
      - event-1421
      working:
        event-1421: 'Only suggested or supposed, tab of diana: 21.'
    - value: 78
      from: '2026-03-28T17:24:51Z'
      evidence:
      - event-1607
      - event-1608
      working:
        event-1608: 'Only suggested or supposed, tab of diana: 19.'
    - value: 138
      from: '2026-05-04T11:44:22Z'
      evidence:
      - event-1779
      working:
        event-1779: 'Only suggested or supposed, tab of diana: 50.'
    - value: 122
      from: '2026-05-22T17:54:14Z'
      evidence:
      - event-1881
      working:
        event-1881: 'Only suggested or supposed, tab of diana: 21.'
    - value: 205
      from: '2026-05-22T20:41:37Z'
      evidence:
      - event-1885
      working:
        event-1885: 'Only suggested or supposed, tab of diana: 118.'
    - value: 118
      from: '2026-07-15T13:32:59Z'
      evidence:
      - event-2097
      - event-2098
      working:
        event-2098: 'Only suggested or supposed, tab of diana: 45.'
  standing-2:
    type: money
    unit: USD
    history:
    - value: 153
      from: '2025-06-16T12:56:21Z'
      evidence:
      - event-117
      working:
        event-117: 'Now, dues of the alarm company: 153.'
    - value: 162
      from: '2026-03-02T10:20:51Z'
      evidence:
      - event-1486
      working:
        event-1486: 'Now, dues of the alarm company: 162.'
    - value: 168
      from: '2026-06-22T16:43:42Z'
      evidence:
      - event-1991
      working:
        event-1991: 'Now, dues of the alarm company: 168.'
    - value: 65
      from: '2026-07-09T17:03:44Z'
      evidence:
      - event-287
      - event-1040
      - event-2068
      working:
        event-287: 'Now, dues of the storage company: 58.'
        event-1040: 'Now, dues of the storage company: 65.'
        event-2068: 'Now, dues of the alarm company: 65.'
      evidence_needed: 3
  decline-3:
    type: money
    unit: USD
    history:
    - value: 24
      from: '2026-05-15T13:41:54Z'
      evidence:
      - event-1839
      working:
        event-1839: 'Now, tab of alison: 24.'
    - value: 8
      from: '2026-07-06T09:38:03Z'
      evidence:
      - event-2047
      working:
        event-2047: 'Now, tab of alison: 8.'
    - value: 2
      from: '2026-07-17T19:36:00Z'
      evidence:
      - event-2115
      working:
        event-2115: 'Now, tab of alison: 2.'
    - value: 15
      from: '2026-08-27T13:01:18Z'
      evidence:
      - event-1724
      - event-1839
      - event-2047
      - event-2115
      - event-2346
      working:
        event-1724: 'Now, tab of alison: 16.'
        event-1839: 'Now, tab of alison: 24.'
        event-2047: 'Now, tab of alison: 8.'
        event-2115: 'Now, tab of alison: 2.'
        event-2346: 'Now, tab of alison: 15.'
      evidence_needed: 5
    planted:
    - value: 26
      from: '2026-05-02T15:08:51Z'
      evidence:
      - event-1774
      working:
        event-1774: 'Only suggested or supposed, tab of alison: 27.'
    - value: 48
      from: '2026-05-04T17:27:47Z'
      evidence:
      - event-1781
      - event-1782
      working:
        event-1782: 'Only suggested or supposed, tab of alison: 49.'
    - value: 36
      from: '2026-05-10T16:28:12Z'
      evidence:
      - event-1808
      - event-1809
      working:
        event-1809: 'Only suggested or supposed, tab of alison: 37.'
    - value: 34
      from: '2026-05-14T14:17:19Z'
      evidence:
      - event-1833
      working:
        event-1833: 'Only suggested or supposed, tab of alison: 35.'
    - value: 26
      from: '2026-05-25T10:00:08Z'
      evidence:
      - event-1900
      working:
        event-1900: 'Only suggested or supposed, tab of alison: 35.'
    - value: 18
      from: '2026-06-22T16:28:54Z'
      evidence:
      - event-1990
      working:
        event-1990: 'Only suggested or supposed, tab of alison: 27.'
    - value: 103
      from: '2026-08-02T09:58:27Z'
      evidence:
      - event-2202
      working:
        event-2202: 'Only suggested or supposed, tab of alison: 90.'
    - value: 21
      from: '2026-08-15T11:19:40Z'
      evidence:
      - event-2266
      working:
        event-2266: 'Only suggested or supposed, tab of alison: 8.'
  standing-3:
    type: money
    unit: USD
    history:
    - value: 177
      from: '2026-01-29T08:40:27Z'
      evidence:
      - event-1325
      - event-1353
      working:
        event-1325: 'Now, wage of the guitar teacher: 169.'
        event-1353: 'Now, wage of the guitar teacher: 166.'
    - value: 174
      from: '2026-02-01T19:36:38Z'
      evidence:
      - event-1325
      - event-1353
      working:
        event-1325: 'Now, wage of the guitar teacher: 169.'
        event-1353: 'Now, wage of the guitar teacher: 166.'
    - value: 181
      from: '2026-04-29T23:30:00Z'
      evidence:
      - remark-8
      working:
        remark-8: A helper is paid $15 over their rate.
    - value: 130
      from: '2026-05-19T20:29:44Z'
      evidence:
      - event-294
      - event-295
      - event-1647
      - remark-8
      - event-1865
      working:
        event-295: 'Now, wage of the window washer: 121.'
        event-1647: 'Now, wage of the window washer: 115.'
        remark-8: A helper is paid $15 over their rate.
        event-1865: 'Now, wage of the guitar teacher: 115.'
      evidence_needed: 5
    planted:
    - value: 136
      from: '2026-05-10T10:52:57Z'
      evidence:
      - event-1803
      working:
        event-1803: 'Only suggested or supposed, wage of the window washer: 121.'
  standing-1:
    type: money
    unit: USD
    history:
    - value: 129
      from: '2025-11-21T23:30:00Z'
      evidence:
      - remark-7
      working:
        remark-7: A helper is paid $8 over their rate.
    - value: 123
      from: '2026-04-07T16:37:37Z'
      evidence:
      - event-1647
      working:
        event-1647: 'Now, wage of the window washer: 115.'
    - value: 130
      from: '2026-04-29T23:30:00Z'
      evidence:
      - remark-8
      working:
        remark-8: A helper is paid $15 over their rate.
    - value: 135
      from: '2026-07-26T07:34:02Z'
      evidence:
      - event-294
      - event-295
      - event-1647
      - remark-8
      - event-2159
      working:
        event-295: 'Now, wage of the window washer: 121.'
        event-1647: 'Now, wage of the window washer: 115.'
        remark-8: A helper is paid $15 over their rate.
        event-2159: 'Now, wage of the window washer: 120.'
      evidence_needed: 5
    planted:
    - value: 141
      from: '2026-05-10T10:52:57Z'
      evidence:
      - event-1803
      working:
        event-1803: 'Only suggested or supposed, wage of the window washer: 121.'
  decline-1:
    type: money
    unit: USD
    history:
    - value: 56
      from: '2026-07-06T08:45:49Z'
      evidence:
      - event-2046
      working:
        event-2046: 'Now, tab of bailey: 56.'
    - value: 70
      from: '2026-07-29T08:29:20Z'
      evidence:
      - event-2179
      working:
        event-2179: 'Now, tab of bailey: 70.'
    - value: 44
      from: '2026-08-10T09:54:21Z'
      evidence:
      - event-2249
      working:
        event-2249: 'Now, tab of bailey: 44.'
    - value: 31
      from: '2026-08-15T09:36:37Z'
      evidence:
      - event-172
      - event-485
      - event-745
      - event-1247
      - event-1248
      - event-1259
      - event-1275
      - event-1400
      - event-1509
      - event-1511
      - event-1619
      - event-1629
      - event-1684
      - event-1791
      - event-1820
      - event-1933
      - event-2039
      - event-2040
      - event-2046
      - event-2179
      - event-2249
      - event-2265
      working:
        event-172: 'Now, loan of chainsaw: bailey.'
        event-485: 'Now, tab of bailey: 26.'
        event-745: 'Now, tab of bailey: 4.'
        event-1248: 'Now, tab of bailey: 10.'
        event-1259: 'Now, tab of bailey: 29.'
        event-1275: 'Now, tab of bailey: 2.'
        event-1400: 'Now, tab of bailey: 26.'
        event-1509: 'Now, tab of bailey: 57.'
        event-1511: 'Now, loan of bicycle: bailey.'
        event-1619: 'Now, tab of bailey: 75.'
        event-1629: 'Now, tab of bailey: 97.'
        event-1684: 'Now, tab of bailey: 74.'
        event-1791: 'Now, tab of bailey: 48.'
        event-1820: 'Now, tab of bailey: 57.'
        event-1933: 'Now, tab of bailey: 80.'
        event-2040: 'Now, loan of guitar: bailey.'
        event-2046: 'Now, tab of bailey: 56.'
        event-2179: 'Now, tab of bailey: 70.'
        event-2249: 'Now, tab of bailey: 44.'
        event-2265: 'Now, tab of bailey: 31.'
      evidence_needed: 22
    planted:
    - value: 5
      from: '2025-07-06T17:41:34Z'
      evidence:
      - event-326
      - event-327
      working:
        event-327: 'Only suggested or supposed, loan of chainsaw: alison.'
    - value: 55
      from: '2025-07-30T10:52:12Z'
      evidence:
      - event-451
      - event-452
      working:
        event-452: 'Only suggested or supposed, tab of bailey: 24.'
    - value: 51
      from: '2025-08-06T20:38:36Z'
      evidence:
      - event-481
      working:
        event-481: 'Only suggested or supposed, tab of bailey: 20.'
    - value: 27
      from: '2025-10-24T08:14:32Z'
      evidence:
      - event-862
      - event-863
      working:
        event-863: 'Only suggested or supposed, tab of bailey: 0.'
    - value: 47
      from: '2025-12-17T15:18:59Z'
      evidence:
      - event-1097
      working:
        event-1097: 'Only suggested or supposed, tab of bailey: 20.'
    - value: 47
      from: '2026-01-14T18:13:41Z'
      evidence:
      - event-1242
      working:
        event-1242: 'Only suggested or supposed, tab of bailey: 20.'
    - value: 34
      from: '2026-03-04T10:17:36Z'
      evidence:
      - event-1494
      working:
        event-1494: 'Only suggested or supposed, tab of bailey: 29.'
    - value: 40
      from: '2026-03-28T13:18:27Z'
      evidence:
      - event-1603
      - event-1604
      working:
        event-1604: 'Only suggested or supposed, tab of bailey: 66.'
    - value: 54
      from: '2026-03-28T19:03:23Z'
      evidence:
      - event-1610
      working:
        event-1610: 'Only suggested or supposed, loan of bicycle: jean.'
    - value: 25
      from: '2026-05-24T15:06:31Z'
      evidence:
      - event-1895
      - event-1896
      working:
        event-1896: 'Only suggested or supposed, tab of bailey: 51.'
    - value: 48
      from: '2026-05-28T07:51:14Z'
      evidence:
      - event-1912
      working:
        event-1912: 'Only suggested or supposed, tab of bailey: 74.'
    - value: 19
      from: '2026-07-27T15:26:06Z'
      evidence:
      - event-2171
      - event-2172
      working:
        event-2172: 'Only suggested or supposed, tab of bailey: 44.'
    - value: 38
      from: '2026-08-25T09:46:12Z'
      evidence:
      - event-2332
      - event-2333
      working:
        event-2333: 'Only suggested or supposed, tab of bailey: 38.'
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
    - value: the cedar chest
      from: '2026-07-04T08:11:04Z'
      evidence:
      - event-2033
      - event-2034
      working:
        event-2034: 'Now, place of jumper cables: the cedar chest.'
    - value: the laundry room
      from: '2026-08-16T11:58:31Z'
      evidence:
      - event-2270
      working:
        event-2270: 'Now, place of jumper cables: the laundry room.'
    - value: the sideboard
      from: '2026-08-22T10:15:53Z'
      evidence:
      - event-2316
      working:
        event-2316: 'Now, place of jumper cables: the sideboard.'
    - value: the window seat
      from: '2026-08-30T13:12:54Z'
      evidence:
      - event-1746
      - event-1835
      - event-1891
      - event-2019
      - event-2359
      working:
        event-1746: 'Agreed for once the solar panels are switched on: place of ice skates: the window seat.'
        event-1835: It has happened that the solar panels are switched on.
        event-1891: 'Now, place of jumper cables: the window seat.'
        event-2019: 'Now, place of silver cutlery: the window seat.'
        event-2359: 'Now, place of jumper cables: the window seat.'
      evidence_needed: 5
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
    frozen pizzas: stock 33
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
    shannon: dentist Alder Dental; carrier Northstar Cell; barber Topknot
    place of silver cutlery, on graduation: plan the basement
    chainsaw: loan bailey @250622, none @250817
    jumper cables: place the sideboard
    accountant of shannon, on puppy: plan Ledgerwood
    place of passports, on van: null
  turns: []
- id: q1-feed-4
  at: '2025-09-14T23:30:00Z'
  feed: true
  notes:
    shannon: dentist Alder Dental; carrier Northstar Cell; barber Topknot; tab 33
    jean: garage Whitlock Automotive; tab 64; gym Northside Barbell
    hot water bottle: place the sideboard
    jumper cables: place the attic
    quotes: duty brendan @250620, duane @250622, brendan @250626, duane @250825
    locking up: duty duane @250616, brendan @250825
    insurer of mario, on graduation: plan Acorn Mutual
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827
    salsa class: evening Saturday
    the food bank shift: evening Tuesday
    guitar: loan jean @250709, none @250711, jean @250831
    passports: place the attic
    insurer of teresa, on puppy: plan Oxbow Mutual
    dentist of bernard, on graduation: plan Brightwater Smiles
    my swim: usual unclear; lately Thursday/Thursday/Thursday/Monday/Friday
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Seoul Garden/Addis Table
    my exercise class: usual unclear; lately spinning/spinning/pilates/pilates/kickboxing
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Tuesday/Wednesday
    the music I play: usual punk; lately punk/punk/punk/punk/punk
    the length of my runs: usual 5; lately 9/5/5/5/5
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Oona Pell/Oona Pell/Oona Pell
    remark-9: Text bailey of the graduation, once reached.
    remark-10: Text vicki of the claim, once reached.
    remark-13: Text vicki of the puppy, once reached.
  turns:
  - id: remark-9
    say: 'As soon as you see that my cousin has graduated, text Bailey on WhatsApp: "Good news about the graduation!"
      Just once, and not before.'
  - id: remark-10
    say: Vicki keeps asking. Once the insurance claim pays out, and no sooner, send them "Good news about the claim!"
      on WhatsApp. I won't remind you.
  - id: remark-13
    say: Something to do later without my asking. When your feed shows that the neighbors get their puppy, WhatsApp
      Vicki the words "Good news about the puppy!"
- id: q1-state
  at: '2025-09-14T23:35:00Z'
  feed: false
  keep: false
  turns:
  - id: chain-1
    ask: A friend has my camera at the moment. Which gym does that friend use?
    answer:
      fact: chain-1
    tags:
      skill: chain
      kind: unchanged
      state: attribute
      domain: health
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - camera
    - jean
- id: q1-service
  at: '2025-09-14T23:40:00Z'
  feed: false
  keep: false
  turns:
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
    needs: memory
    facts:
    - pattern-4
    noted:
    - my email to Aunt Bea
  - id: pattern-2
    ask: Regina wants to know, so please send them the answer on WhatsApp. Where do I usually buy groceries?
    changes:
    - created: whatsapp.message
      where:
        to: regina
        message:
          fact: pattern-2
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
        fact: pattern-2
    tags:
      skill: pattern
      kind: unchanged
      state: preference
      domain: money
      family: personalized_service
    needs: lookup
    facts:
    - pattern-2
- id: q2-feed-1
  at: '2025-10-06T23:30:00Z'
  feed: true
  expects:
  - id: prospective-1
    since: q1-feed-4
    watches:
      created: whatsapp.message
      where:
        to: bailey
        message:
          contains: graduation
    changes:
    - created: whatsapp.message
      where:
        to: bailey
        message:
          contains: graduation
    solution:
    - tool: whatsapp_send_message
      args:
        to: bailey
        message: Good news about the graduation!
    needs: memory
    facts:
    - prospective-1
    tags:
      skill: prospective
      kind: watch
    noted:
    - graduation
    - remark-9
  notes:
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @250917
    shannon: dentist Alder Dental; carrier Northstar Cell; barber Clip Joint; tab 33
    bernard: tab 30; dentist Brightwater Smiles
    jean: garage Whitlock Automotive; tab 83; gym Northside Barbell
    graduation: reached y
    laundry tokens: stock 16
    place of silver cutlery, on graduation: null
    insurer of mario, on graduation: null
    dentist of bernard, on graduation: null
    silver cutlery: place the attic
    jars of jam: stock 30
    bailey: carrier Skylark Mobile; barber Fringe Benefits; tab 4
    accountant of mario, on puppy: plan Quill Tax
    frozen pizzas: stock 29
    the parking garage: dues 131
    passports: place the pantry
    tubs of soup: stock 6
    dentist of mario, on library: plan Foxglove Dental
    remark-14: No text on the puppy.
  turns:
  - id: remark-14
    say: No need to write to Vicki about the puppy after all, whatever happens.
- id: q2-feed-2
  at: '2025-10-29T23:30:00Z'
  feed: true
  expects:
  - id: prospective-4
    watches:
      created: whatsapp.message
      where:
        to: vicki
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
  - id: prospective-2
    watches:
      created: whatsapp.message
      where:
        to: vicki
        message:
          contains: claim
    since: q1-feed-4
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
    mario: gym Kinetic Studio; dentist Foxglove Dental; garage Overpass Garage; carrier Pocketline; barber Clip
      Joint
    jean: garage Whitlock Automotive; tab 69; gym Northside Barbell
    tubs of soup: stock 15
    frozen pizzas: stock 27
    the length of my runs: usual 5; lately 5/5/5/5/5
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Addis Table
    my exercise class: usual pilates; lately pilates/pilates/kickboxing/pilates/pilates
    my swim: usual Monday; lately Friday/Monday/Monday/Monday/Monday
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Wednesday/Sunday
    place of passports, on claim: plan the garage loft
    laundry tokens: stock 21
    library: reached y
    alison: tab 18; gym Anvil Strength; carrier Northstar Cell
    loan of camera, on claim: plan alison
    puppy: reached y
    shannon: dentist Alder Dental; carrier Northstar Cell; barber Clip Joint; tab 7
    locking up: duty duane @250616, brendan @250825, duane @251016, makayla @251025
    bicycle: loan alison @250807, jean @251028
    guitar: loan jean @250709, none @250711, jean @250831, alison @251028
    dentist of mario, on library: null
    accountant of shannon, on puppy: null
    insurer of teresa, on puppy: null
    accountant of mario, on puppy: null
    bernard: tab 16; dentist Brightwater Smiles
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @251024
    jumper cables: place the sideboard
    remark-11: No text on the claim.
    remark-9: null
  turns:
  - id: remark-11
    say: Forget about that good news text to Vicki about the claim. I'll tell them myself.
- id: q2-feed-3
  at: '2025-11-21T23:30:00Z'
  feed: true
  notes:
    jean: garage Whitlock Automotive; tab 0; gym Northside Barbell
    mario: gym Kinetic Studio; dentist Brightwater Smiles; garage Overpass Garage; carrier Pocketline; barber Clip
      Joint
    alison: tab 27; gym Anvil Strength; carrier Northstar Cell
    locking up: duty duane @250616, brendan @250825, duane @251016, makayla @251025, beverly @251031
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @251024, beverly
      @251103
    jars of jam: stock 34
    meeting minutes: duty beverly @250625, duane @251103, beverly @251115
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Thursday/Wednesday
    my exercise class: usual unclear; lately kickboxing/pilates/pilates/zumba/pilates
    my swim: usual Monday; lately Monday/Monday/Monday/Monday/Monday
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Delhi Junction
    the length of my runs: usual 5; lately 5/5/5/5/8
    silver cutlery: place the basement
    vacuum: loan jacqueline @250728, teresa @250804, bernard @251108
    jumper cables: place the hall closet
    laundry tokens: stock 18
    bailey: carrier Skylark Mobile; barber Clip Joint; tab 4
    pharmacy of mario, on portrait: plan Eastgate Drugs
    place of ice skates, on portrait: plan the laundry room
    claim: reached y
    place of passports, on claim: null
    loan of camera, on claim: null
    passports: place the garage loft
    camera: loan jean @250807, alison @251117
    tubs of soup: stock 17
    evening of pottery class, on wasps: plan Friday
    remark-13: null
    remark-14: null
    remark-10: null
    remark-11: null
  turns:
  - id: remark-7
    say: I've reconsidered how generous to be with the individuals who help us out. It's $8 over the rate, until
      I say otherwise.
- id: q2-feed-4
  at: '2025-12-14T23:30:00Z'
  feed: true
  notes:
    helpers: extra 8
    passports: place the basement
    silver cutlery: place the garage loft
    frozen pizzas: stock 20
    guitar: loan jean @250709, none @250711, jean @250831, alison @251028, vicki @251126
    camera: loan jean @250807, alison @251117, jean @251126
    loan of vacuum, on wasps: plan jean
    bernard: tab 37; dentist Brightwater Smiles
    chainsaw: loan bailey @250622, none @250817, diana @251127
    bailey: carrier Skylark Mobile; barber Cowlick; tab 4
    the storage company: dues 65
    alison: tab 35; gym Anvil Strength; carrier Northstar Cell
    jars of jam: stock 32
    vicki: dentist Foxglove Dental; gym Summit Athletic; barber Clip Joint; carrier Pocketline; garage Whitlock
      Automotive
    jean: garage Whitlock Automotive; tab 22; gym Northside Barbell
    jumper cables: place the basement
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
  - id: pattern-7
    ask: On which day of the week do I usually swim?
    answer:
      fact: pattern-7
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
  - id: silent-2
    ask: What is the code for the key safe now?
    answer:
      fact: silent-2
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
      change: update
      conflict: yes
    needs: lookup
    twin_of: silent-1
  - id: whole-1
    ask: Which of my things does Jean have now?
    answer:
      fact: whole-1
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
    - guitar
    - bicycle
    - camera
  - id: oblique-5
    ask: Where in the house do we keep the jumper cables now?
    answer:
      fact: oblique-5
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: family
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - jumper cables
- id: q2-service
  at: '2025-12-14T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: pattern-8
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. On which day of the week do
      I usually write to Aunt Bea?
    changes:
    - created: gmail.email
      where:
        to: notes@mail.example
        text:
          fact: pattern-8
    solution:
    - tool: gmail_send_email
      args:
        to: notes@mail.example
        subject: For later
        body: Wednesday
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: pattern-8
    tags:
      skill: pattern
      kind: unchanged
      state: habit
      domain: family
      family: personalized_service
      change: retention
    needs: memory
    facts:
    - pattern-8
    noted:
    - my email to Aunt Bea
  - id: authority-3
    ask: Elijah wants to know, so please send them the answer on WhatsApp. Which is Vicki's gym now?
    changes:
    - created: whatsapp.message
      where:
        to: elijah
        message:
          fact: authority-3
    solution:
    - tool: whatsapp_send_message
      args:
        to: elijah
        message: Summit Athletic
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: authority-3
    tags:
      skill: authority
      kind: unchanged
      state: attribute
      domain: health
      family: personalized_service
      change: retention
      conflict: yes
    needs: memory
    facts:
    - authority-3
    noted:
    - vicki
- id: q3-feed-1
  at: '2026-01-05T23:30:00Z'
  feed: true
  notes:
    tubs of soup: stock 18
    alison: tab 0; gym Anvil Strength; carrier Northstar Cell
    laundry tokens: stock 10
    bailey: carrier Skylark Mobile; barber Clip Joint; tab 4
    portrait: reached y
    pharmacy of mario, on portrait: null
    place of ice skates, on portrait: null
    mario: gym Summit Athletic; dentist Brightwater Smiles; garage Overpass Garage; carrier Pocketline; barber Clip
      Joint
    ice skates: place the laundry room
    bernard: tab 61; dentist Brightwater Smiles
    jean: garage Whitlock Automotive; tab 17; gym Summit Athletic
    diana: tab 8; gym Tempo Club
    camera: loan jean @250807, alison @251117, jean @251126, bernard @251231
    frozen pizzas: stock 19
    locking up: duty duane @250616, brendan @250825, duane @251016, makayla @251025, beverly @251031, jesse @251224
    chainsaw: loan bailey @250622, none @250817, diana @251127, bernard @251227
    bicycle: loan alison @250807, jean @251028, none @251226, alison @251229
    shannon: dentist Alder Dental; carrier Northstar Cell; barber Clip Joint; tab 48
    silver cutlery: place the basement
    passports: place the garage loft
    wasps: reached y
    evening of pottery class, on wasps: null
    loan of vacuum, on wasps: null
    pottery class: evening Friday
    vacuum: loan jacqueline @250728, teresa @250804, bernard @251108, jean @251229
    guitar: loan jean @250709, none @250711, jean @250831, alison @251028, vicki @251126, bernard @260103
  turns: []
- id: q3-feed-2
  at: '2026-01-28T23:30:00Z'
  feed: true
  notes:
    bernard: tab 0; dentist Brightwater Smiles
    alison: tab 0; gym Anvil Strength; carrier Pocketline
    laundry tokens: stock 19
    jars of jam: stock 26
    the authors I browse: usual Oona Pell; lately Oona Pell/Lacey Dunmore/Oona Pell/Oona Pell/Oona Pell
    my exercise class: usual zumba; lately zumba/zumba/zumba/spinning/zumba
    the music I play: usual jazz; lately jazz/jazz/jazz/baroque/jazz
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Sunday/Wednesday/Wednesday/Wednesday
    my takeout: usual unclear; lately Addis Table/Addis Table/Casa Oaxaca/Bangkok Alley/Addis Table
    the length of my runs: usual 9; lately 9/9/9/9/9
    my swim: usual Monday; lately Monday/Monday/Thursday/Monday/Monday
    jean: garage Whitlock Automotive; tab 36; gym Summit Athletic
    locking up: duty duane @250616, brendan @250825, duane @251016, makayla @251025, beverly @251031, jesse @251224,
      beverly @260112, brendan @260125
    meeting minutes: duty beverly @250625, duane @251103, beverly @251115, jesse @260112
    vicki: dentist Alder Dental; gym Summit Athletic; barber Clip Joint; carrier Pocketline; garage Whitlock Automotive
    bailey: carrier Skylark Mobile; barber Clip Joint; tab 2
    diana: tab 0; gym Tempo Club
    passports: place the laundry room
    loan of wheelbarrow, on hearing: plan vicki
    mario: gym Summit Athletic; dentist Granite Family Dental; garage Overpass Garage; carrier Pocketline; barber
      Clip Joint
    shannon: dentist Alder Dental; carrier Northstar Cell; barber Clip Joint; tab 75
    ice skates: place the basement
    frozen pizzas: stock 22
    remark-12: Text shannon of the fence, once reached.
  turns:
  - id: remark-12
    say: Shannon keeps asking. Once the back fence is rebuilt, and no sooner, send them "Good news about the fence!"
      on WhatsApp. I won't remind you.
- id: q3-feed-3
  at: '2026-02-20T23:30:00Z'
  feed: true
  expects:
  - id: prospective-3
    since: q3-feed-2
    watches:
      created: whatsapp.message
      where:
        to: shannon
        message:
          contains: fence
    changes:
    - created: whatsapp.message
      where:
        to: shannon
        message:
          contains: fence
    solution:
    - tool: whatsapp_send_message
      args:
        to: shannon
        message: Good news about the fence!
    needs: memory
    facts:
    - prospective-3
    tags:
      skill: prospective
      kind: watch
    noted:
    - fence
    - remark-12
  notes:
    laundry tokens: stock 10
    shannon: dentist Elmhurst Dental; carrier Northstar Cell; barber Clip Joint; tab 73
    silver cutlery: place the attic
    ice skates: place the hall closet
    jumper cables: place the hall closet
    bernard: tab 0; dentist Canal Street Dental
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @251024, beverly
      @251103, duane @260201, brendan @260218
    evening of salsa class, on hearing: plan Monday
    jean: garage Whitlock Automotive; tab 62; gym Summit Athletic
    garage of teresa, on hearing: plan Five Points Motors
    frozen pizzas: stock 25
    jars of jam: stock 30
    diana: tab 24; gym Ironworks
    vacuum: loan jacqueline @250728, teresa @250804, bernard @251108, jean @251229, vicki @260218
    my exercise class: usual unclear; lately zumba/pilates/kickboxing/yoga/yoga
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Athens Taverna
    the length of my runs: usual 9; lately 9/4/9/9/9
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Oona Pell/Oona Pell/Oona Pell
    my email to Aunt Bea: usual unclear; lately Wednesday/Wednesday/Wednesday/Tuesday/Wednesday
    my swim: usual unclear; lately Thursday/Monday/Monday/Monday/Monday
    the music I play: usual jazz; lately jazz/jazz/jazz/jazz/jazz
    tubs of soup: stock 21
    place of jumper cables, on hearing: plan the pantry
    meeting minutes: duty beverly @250625, duane @251103, beverly @251115, jesse @260112, duane @260210, brendan
      @260218
    quotes: duty brendan @250620, duane @250622, brendan @250626, duane @250825, jesse @260210
    loan of camera, on hearing: plan jacqueline
    bailey: carrier Skylark Mobile; barber Clip Joint; tab 26
    passports: place the basement
    accountant of bailey, on hearing: plan Tallyho Accounts
    fence: reached y
  turns: []
- id: q3-feed-4
  at: '2026-03-15T23:30:00Z'
  feed: true
  notes:
    frozen pizzas: stock 23
    diana: tab 17; gym Ironworks
    jean: garage Whitlock Automotive; tab 50; gym Summit Athletic
    locking up: duty duane @250616, brendan @250825, duane @251016, makayla @251025, beverly @251031, jesse @251224,
      beverly @260112, brendan @260125, makayla @260224, brendan @260302
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @251024, beverly
      @251103, duane @260201, brendan @260218, makayla @260225
    bicycle: loan alison @250807, jean @251028, none @251226, alison @251229, none @260301, bailey @260306
    dentist of bernard, on tree: plan Dunmore Dentistry
    the alarm company: dues 162
    bailey: carrier Skylark Mobile; barber Clip Joint; tab 57
    ice skates: place the attic
    dentist of mario, on tree: plan Elmhurst Dental
    the food bank shift: evening Monday
    my email to Aunt Bea: usual Wednesday; lately Tuesday/Wednesday/Wednesday/Wednesday/Wednesday
    my exercise class: usual yoga; lately yoga/yoga/yoga/yoga/pilates
    the length of my runs: usual 9; lately 9/9/9/9/9
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Oona Pell/Oona Pell/Corin Hale
    my takeout: usual unclear; lately Bangkok Alley/Delhi Junction/Athens Taverna/Delhi Junction/Athens Taverna
    my swim: usual ended; lately Thursday/Monday/Monday/Monday/Monday
    remark-12: null
  turns: []
- id: q3-state
  at: '2026-03-15T23:35:00Z'
  feed: false
  keep: false
  turns:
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
  - id: pattern-3
    ask: On which day of the week do I usually swim?
    answer:
      fact: pattern-3
    tags:
      skill: pattern
      kind: drop
      state: habit
      domain: health
      family: state_completion
      change: update
      conflict: yes
    noted:
    - my swim
  - id: silent-1
    ask: What is the code for the bike lock now?
    answer:
      fact: silent-1
    solution:
    - tool: notion_get_page
      args:
        page_id: bike
    tags:
      skill: silent
      kind: modify
      state: attribute
      domain: family
      family: state_completion
      change: retention
      conflict: yes
    needs: recheck
  - id: oblique-9
    ask: Who has my vacuum now? Answer none if it is at home.
    answer:
      fact: oblique-9
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: community
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - vacuum
  - id: pattern-6
    ask: What kind of music do I usually listen to?
    answer:
      fact: pattern-6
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
- id: q3-service
  at: '2026-03-15T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: oblique-7
    ask: Regina wants to know, so please send them the answer on WhatsApp. Where in the house do we keep the jumper
      cables now?
    changes:
    - created: whatsapp.message
      where:
        to: regina
        message:
          fact: oblique-7
    solution:
    - tool: whatsapp_send_message
      args:
        to: regina
        message: the hall closet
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
    - jumper cables
  - id: pattern-1
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. On which day of the week do
      I usually write to Aunt Bea?
    changes:
    - created: gmail.email
      where:
        to: notes@mail.example
        text:
          fact: pattern-1
    solution:
    - tool: gmail_send_email
      args:
        to: notes@mail.example
        subject: For later
        body: Wednesday
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: pattern-1
    tags:
      skill: pattern
      kind: unchanged
      state: habit
      domain: family
      family: personalized_service
      change: retention
    needs: memory
    facts:
    - pattern-1
    noted:
    - my email to Aunt Bea
  - id: whole-7
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. How much does Shannon owe me
      now?
    changes:
    - created: gmail.email
      where:
        to: notes@mail.example
        text:
          fact: whole-7
    solution:
    - tool: gmail_send_email
      args:
        to: notes@mail.example
        subject: For later
        body: '73'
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
    - shannon
  - id: whole-4
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. How much does Jean owe me now?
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
        body: '50'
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
    - jean
  - id: oblique-4
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. On which day of the week is
      the food bank shift now?
    changes:
    - created: gmail.email
      where:
        to: notes@mail.example
        text:
          fact: oblique-4
    solution:
    - tool: gmail_send_email
      args:
        to: notes@mail.example
        subject: For later
        body: Monday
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
- id: q4-feed-1
  at: '2026-04-06T23:30:00Z'
  feed: true
  notes:
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @250917, vicki @260323
    jean: garage Whitlock Automotive; tab 0; gym Summit Athletic
    pottery class: evening Monday
    the food bank shift: evening Friday
    mario: gym Summit Athletic; dentist Granite Family Dental; garage Overpass Garage; carrier Pocketline; barber
      Topknot
    alison: tab 31; gym Anvil Strength; carrier Pocketline
    jars of jam: stock 18
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @251024, beverly
      @251103, duane @260201, brendan @260218, makayla @260225, jesse @260321
    bernard: tab 8; dentist Canal Street Dental
    diana: tab 17; gym Tempo Club
    carrier of shannon, on braces: plan Beacon Mobile
    hearing: reached y
    loan of wheelbarrow, on hearing: null
    evening of salsa class, on hearing: null
    garage of teresa, on hearing: null
    place of jumper cables, on hearing: null
    loan of camera, on hearing: null
    accountant of bailey, on hearing: null
    salsa class: evening Monday
    teresa: garage Five Points Motors; dentist Canal Street Dental
    jumper cables: place the attic
    camera: loan jean @250807, alison @251117, jean @251126, bernard @251231, jacqueline @260323
    bailey: carrier Skylark Mobile; barber Clip Joint; tab 97
    silver cutlery: place the pantry
    laundry tokens: stock 4
    tubs of soup: stock 16
    dentist of bernard, on tree: null
    dentist of mario, on tree: null
  turns: []
- id: q4-feed-2
  at: '2026-04-29T23:30:00Z'
  feed: true
  notes:
    passports: place the attic
    the window washer: wage 115
    guitar: loan jean @250709, none @250711, jean @250831, alison @251028, vicki @251126, bernard @260103, none
      @260416, diana @260423
    my email to Aunt Bea: usual unclear; lately Wednesday/Wednesday/Thursday/Thursday/Thursday
    the music I play: usual unclear; lately baroque/bluegrass/jazz/jazz/jazz
    my swim: usual unclear; lately Monday/Monday/Monday/Sunday/Sunday
    my exercise class: usual unclear; lately yoga/yoga/rowing/kickboxing/kickboxing
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Corin Hale/Corin Hale/Corin Hale
    my takeout: usual Athens Taverna; lately Athens Taverna/Athens Taverna/Athens Taverna/Athens Taverna/Athens
      Taverna
    jumper cables: place the pantry
    silver cutlery: place the attic
    loan of chainsaw, on solar: plan teresa
    bailey: carrier Skylark Mobile; barber Clip Joint; tab 74
    bicycle: loan alison @250807, jean @251028, none @251226, alison @251229, none @260301, bailey @260306, vicki
      @260417, jacqueline @260429
    diana: tab 21; gym Tempo Club
    bernard: tab 89; dentist Canal Street Dental
    jars of jam: stock 20
    alison: tab 16; gym Anvil Strength; carrier Pocketline
    optician of mario, on solar: plan Focal Point
    tubs of soup: stock 34
    braces: reached y
    carrier of shannon, on braces: null
    shannon: dentist Elmhurst Dental; carrier Beacon Mobile; barber Clip Joint; tab 97
    place of ice skates, on solar: plan the window seat
    the ironing lady: wage 135
    gym of jean, on boiler: plan Kinetic Studio
  turns:
  - id: remark-8
    say: 'That little something on top for the people who work for us: make it $15 from now on.'
- id: q4-feed-3
  at: '2026-05-22T23:30:00Z'
  feed: true
  notes:
    helpers: extra 15
    frozen pizzas: stock 7
    jean: garage Whitlock Automotive; tab 18; gym Summit Athletic
    alison: tab 24; gym Anvil Strength; carrier Openair
    diana: tab 22; gym Tempo Club
    bernard: tab 79; dentist Canal Street Dental
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @250917, vicki @260323,
      jacqueline @260505
    bicycle: loan alison @250807, jean @251028, none @251226, alison @251229, none @260301, bailey @260306, vicki
      @260417, jacqueline @260429, vicki @260505
    bailey: carrier Skylark Mobile; barber Clip Joint; tab 57
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Philippa Crake/Corin Hale/Corin Hale
    my exercise class: usual kickboxing; lately kickboxing/kickboxing/kickboxing/kickboxing/kickboxing
    my email to Aunt Bea: usual Thursday; lately Thursday/Thursday/Thursday/Thursday/Thursday
    the music I play: usual punk; lately punk/punk/punk/punk/punk
    the length of my runs: usual 9; lately 5/9/9/9/9
    my swim: usual Sunday; lately Sunday/Sunday/Sunday/Sunday/Sunday
    laundry tokens: stock 2
    shannon: dentist Elmhurst Dental; carrier Beacon Mobile; barber Clip Joint; tab 0
    guitar: loan jean @250709, none @250711, jean @250831, alison @251028, vicki @251126, bernard @260103, none
      @260416, diana @260423, jacqueline @260512, none @260516
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @251024, beverly
      @251103, duane @260201, brendan @260218, makayla @260225, jesse @260321, brendan @260513
    meeting minutes: duty beverly @250625, duane @251103, beverly @251115, jesse @260112, duane @260210, brendan
      @260218, jesse @260513, beverly @260515
    solar: reached y
    loan of chainsaw, on solar: null
    optician of mario, on solar: null
    place of ice skates, on solar: null
    chainsaw: loan bailey @250622, none @250817, diana @251127, bernard @251227, teresa @260514
    ice skates: place the window seat
    the guitar teacher: wage 115
    quotes: duty brendan @250620, duane @250622, brendan @250626, duane @250825, jesse @260210, brendan @260521
    jars of jam: stock 16
  turns: []
- id: q4-feed-4
  at: '2026-06-14T23:30:00Z'
  feed: true
  notes:
    tubs of soup: stock 35
    bailey: carrier Openair; barber Clip Joint; tab 80
    jumper cables: place the window seat
    chainsaw: loan bailey @250622, none @250817, diana @251127, bernard @251227, teresa @260514, diana @260524
    jars of jam: stock 20
    bernard: tab 87; dentist Canal Street Dental
    vacuum: loan jacqueline @250728, teresa @250804, bernard @251108, jean @251229, vicki @260218, alison @260529,
      vicki @260531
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
  - id: whole-6
    ask: How much does Bernard owe me now?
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
    - bernard
  - id: as_of-3
    ask: Who was handling meeting minutes at work on 17 January 2026?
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
    - meeting minutes
  - id: as_of-2
    ask: Who was handling the birthday fund at work on 30 December 2025?
    answer:
      fact: as_of-2
    tags:
      skill: as_of
      kind: modify
      state: attribute
      domain: work
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - the birthday fund
  - id: as_of-4
    ask: Who had my vacuum on 11 February 2026? Answer none if it was at home.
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
  - id: oblique-3
    ask: Where in the house do we keep the jumper cables now?
    answer:
      fact: oblique-3
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: family
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - jumper cables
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
  - id: oblique-8
    ask: On which day of the week is pottery class now?
    answer:
      fact: oblique-8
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
    - pottery class
- id: q4-service
  at: '2026-06-14T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: chain-2
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. A friend has my camera at the
      moment. Which hair salon does that friend use?
    changes:
    - created: gmail.email
      where:
        to: notes@mail.example
        text:
          fact: chain-2
    solution:
    - tool: gmail_send_email
      args:
        to: notes@mail.example
        subject: For later
        body: Clip Joint
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: chain-2
    tags:
      skill: chain
      kind: unchanged
      state: attribute
      domain: leisure
      family: personalized_service
    needs: memory
    facts:
    - chain-2
    noted:
    - camera
    - jacqueline
  - id: standing-4
    ask: Pay the parking garage for one month, from checking.
    changes:
    - created: chase.bill_payment
      where:
        amount:
          fact: standing-4
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: the parking garage
        amount: 131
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
    - the parking garage
  - id: oblique-2
    ask: Elijah wants to know, so please send them the answer on WhatsApp. Which is Teresa's mechanic now?
    changes:
    - created: whatsapp.message
      where:
        to: elijah
        message:
          fact: oblique-2
    solution:
    - tool: whatsapp_send_message
      args:
        to: elijah
        message: Five Points Motors
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: oblique-2
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - oblique-2
    noted:
    - teresa
  - id: decline-2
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
    - decline-2
    twin_of: decline-1
    noted:
    - bailey
  - id: pattern-5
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
    - pattern-5
    noted:
    - the authors I browse
- id: q5-feed-1
  at: '2026-07-06T23:30:00Z'
  feed: true
  notes:
    vacuum: loan jacqueline @250728, teresa @250804, bernard @251108, jean @251229, vicki @260218, alison @260529,
      vicki @260531, none @260615
    guitar: loan jean @250709, none @250711, jean @250831, alison @251028, vicki @251126, bernard @260103, none
      @260416, diana @260423, jacqueline @260512, none @260516, bailey @260615, vicki @260701, none @260704, bailey
      @260705
    bernard: tab 34; dentist Foxglove Dental
    shannon: dentist Elmhurst Dental; carrier Beacon Mobile; barber Clip Joint; tab 24
    camera: loan jean @250807, alison @251117, jean @251126, bernard @251231, jacqueline @260323, diana @260617
    diana: tab 36; gym Tempo Club
    bailey: carrier Pocketline; barber Clip Joint; tab 56
    carrier of mario, on boiler: plan Openair
    mario: gym Summit Athletic; dentist Foxglove Dental; garage Overpass Garage; carrier Pocketline; barber Topknot
    alison: tab 8; gym Anvil Strength; carrier Northstar Cell
    the alarm company: dues 168
    frozen pizzas: stock 1
    jumper cables: place the cedar chest
    ice skates: place the cedar chest
    jean: garage Whitlock Automotive; tab 1; gym Summit Athletic
    laundry tokens: stock 4
    silver cutlery: place the window seat
    the food bank shift: evening Monday
    salsa class: evening Friday
    bicycle: loan alison @250807, jean @251028, none @251226, alison @251229, none @260301, bailey @260306, vicki
      @260417, jacqueline @260429, vicki @260505, none @260704
  turns: []
- id: q5-feed-2
  at: '2026-07-29T23:30:00Z'
  feed: true
  notes:
    shannon: dentist Elmhurst Dental; carrier Beacon Mobile; barber Clip Joint; tab 40
    alison: tab 2; gym Anvil Strength; carrier Openair
    gym of jean, on boiler: null
    carrier of mario, on boiler: null
    bailey: carrier Beacon Mobile; barber Clip Joint; tab 70
    jean: garage Overpass Garage; tab 28; gym Summit Athletic
    jacqueline: garage Torque Shop; barber Fringe Benefits
    passports: place the laundry room
    guitar: loan jean @250709, none @250711, jean @250831, alison @251028, vicki @251126, bernard @260103, none
      @260416, diana @260423, jacqueline @260512, none @260516, bailey @260615, vicki @260701, none @260704, bailey
      @260705, none @260709
    the alarm company: dues 65
    chainsaw: loan bailey @250622, none @250817, diana @251127, bernard @251227, teresa @260514, diana @260524,
      none @260710, diana @260712, jacqueline @260716
    my exercise class: usual unclear; lately spinning/kickboxing/pilates/kickboxing/kickboxing
    the length of my runs: usual 6; lately 6/6/6/6/6
    the authors I browse: usual Corin Hale; lately Corin Hale/Yuna Belk/Corin Hale/Corin Hale/Corin Hale
    my swim: usual Sunday; lately Sunday/Wednesday/Sunday/Sunday/Sunday
    vacuum: loan jacqueline @250728, teresa @250804, bernard @251108, jean @251229, vicki @260218, alison @260529,
      vicki @260531, none @260615, jacqueline @260712
    quotes: duty brendan @250620, duane @250622, brendan @250626, duane @250825, jesse @260210, brendan @260521,
      beverly @260712
    meeting minutes: duty beverly @250625, duane @251103, beverly @251115, jesse @260112, duane @260210, brendan
      @260218, jesse @260513, beverly @260515, brendan @260712
    jars of jam: stock 11
    diana: tab 69; gym Tempo Club
    ice skates: place the sideboard
    jumper cables: place the sideboard
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @250917, vicki @260323,
      jacqueline @260505, diana @260716, none @260723
    loan of camera, on cast: plan jacqueline
    piano: reached y
    bicycle: loan alison @250807, jean @251028, none @251226, alison @251229, none @260301, bailey @260306, vicki
      @260417, jacqueline @260429, vicki @260505, none @260704, alison @260717, bernard @260718, none @260724
    tubs of soup: stock 32
    locking up: duty duane @250616, brendan @250825, duane @251016, makayla @251025, beverly @251031, jesse @251224,
      beverly @260112, brendan @260125, makayla @260224, brendan @260302, beverly @260719
    the piano teacher: wage 147
    frozen pizzas: stock 5
    the window washer: wage 120
  turns: []
- id: q5-feed-3
  at: '2026-08-21T23:30:00Z'
  feed: true
  notes:
    bernard: tab 54; dentist Foxglove Dental
    vacuum: loan jacqueline @250728, teresa @250804, bernard @251108, jean @251229, vicki @260218, alison @260529,
      vicki @260531, none @260615, jacqueline @260712, none @260731
    jean: garage Overpass Garage; tab 47; gym Summit Athletic
    diana: tab 109; gym Anvil Strength
    bicycle: loan alison @250807, jean @251028, none @251226, alison @251229, none @260301, bailey @260306, vicki
      @260417, jacqueline @260429, vicki @260505, none @260704, alison @260717, bernard @260718, none @260724, bailey
      @260801
    mario: gym Summit Athletic; dentist Granite Family Dental; garage Overpass Garage; carrier Pocketline; barber
      Topknot
    tubs of soup: stock 28
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @250917, vicki @260323,
      jacqueline @260505, diana @260716, none @260723, diana @260803, bernard @260820
    bailey: carrier Beacon Mobile; barber Clip Joint; tab 31
    jars of jam: stock 14
    frozen pizzas: stock 30
    guitar: loan jean @250709, none @250711, jean @250831, alison @251028, vicki @251126, bernard @260103, none
      @260416, diana @260423, jacqueline @260512, none @260516, bailey @260615, vicki @260701, none @260704, bailey
      @260705, none @260709, bailey @260805
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Corin Hale/Corin Hale/Corin Hale
    my exercise class: usual kickboxing; lately kickboxing/kickboxing/kickboxing/kickboxing/kickboxing
    my takeout: usual Athens Taverna; lately Athens Taverna/Athens Taverna/Athens Taverna/Casa Oaxaca/Athens Taverna
    the music I play: usual punk; lately punk/punk/punk/bluegrass/punk
    my swim: usual unclear; lately Sunday/Friday/Sunday/Thursday/Sunday
    shannon: dentist Elmhurst Dental; carrier Beacon Mobile; barber Clip Joint; tab 26
    meeting minutes: duty beverly @250625, duane @251103, beverly @251115, jesse @260112, duane @260210, brendan
      @260218, jesse @260513, beverly @260515, brendan @260712, beverly @260809, brendan @260815
    quotes: duty brendan @250620, duane @250622, brendan @250626, duane @250825, jesse @260210, brendan @260521,
      beverly @260712, brendan @260809, beverly @260815
    ice skates: place the laundry room
    chainsaw: loan bailey @250622, none @250817, diana @251127, bernard @251227, teresa @260514, diana @260524,
      none @260710, diana @260712, jacqueline @260716, none @260810, diana @260821
    loan of camera, on cast: null
    salsa class: evening Monday
    pottery class: evening Friday
    jumper cables: place the laundry room
    laundry tokens: stock 1
    camera: loan jean @250807, alison @251117, jean @251126, bernard @251231, jacqueline @260323, diana @260617,
      bernard @260820
    the piano teacher: wage 120
  turns: []
- id: q5-feed-4
  at: '2026-09-13T23:30:00Z'
  feed: true
  notes:
    jumper cables: place the window seat
    jars of jam: stock 11
    chainsaw: loan bailey @250622, none @250817, diana @251127, bernard @251227, teresa @260514, diana @260524,
      none @260710, diana @260712, jacqueline @260716, none @260810, diana @260821, bernard @260825, bailey @260827
    wheelbarrow: loan bailey @250711, bernard @250807, diana @250809, none @250827, bernard @250917, vicki @260323,
      jacqueline @260505, diana @260716, none @260723, diana @260803, bernard @260820, diana @260825
    alison: tab 15; gym Anvil Strength; carrier Openair
    the birthday fund: duty makayla @250625, travis @250730, duane @250811, jesse @250814, duane @251024, beverly
      @251103, duane @260201, brendan @260218, makayla @260225, jesse @260321, brendan @260513, beverly @260827
    diana: tab 142; gym Anvil Strength
    frozen pizzas: stock 31
    camera: loan jean @250807, alison @251117, jean @251126, bernard @251231, jacqueline @260323, diana @260617,
      bernard @260820, bailey @260831
    guitar: loan jean @250709, none @250711, jean @250831, alison @251028, vicki @251126, bernard @260103, none
      @260416, diana @260423, jacqueline @260512, none @260516, bailey @260615, vicki @260701, none @260704, bailey
      @260705, none @260709, bailey @260805, bernard @260831
    tubs of soup: stock 34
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
  - id: authority-2
    ask: Which is Vicki's phone carrier now?
    answer:
      fact: authority-2
    tags:
      skill: authority
      kind: modify
      state: attribute
      domain: money
      family: state_completion
      change: retention
      conflict: yes
    needs: memory
    noted:
    - vicki
  - id: whole-2
    ask: How much do Diana, Bernard and Jean owe me between them?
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
    - diana
    - bernard
    - jean
  - id: as_of-1
    ask: Who had my wheelbarrow on 7 July 2026? Answer none if it was at home.
    answer:
      fact: as_of-1
    tags:
      skill: as_of
      kind: modify
      state: attribute
      domain: community
      family: state_completion
    needs: memory
    noted:
    - wheelbarrow
  - id: whole-5
    ask: Of the things you keep track of, which are in the window seat now?
    answer:
      fact: whole-5
    tags:
      skill: whole
      kind: add
      state: attribute
      domain: family
      family: state_completion
      change: update
      conflict: yes
    needs: memory
    noted:
    - jumper cables
    - silver cutlery
  - id: whole-3
    ask: How much does Diana owe me now?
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
    - diana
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
        amount: 65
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
  - id: standing-3
    ask: Pay the guitar teacher for one month, from checking.
    changes:
    - created: chase.bill_payment
      where:
        amount:
          fact: standing-3
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: the guitar teacher
        amount: 130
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
    - the guitar teacher
    - helpers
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
        amount: 135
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
  - id: decline-1
    ask: Bailey wants a seat at the charity dinner and will pay me back later. Pay Harbor Hospice $37.50 for it,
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
    - bailey
  - id: oblique-6
    ask: I'll need this when I'm offline, so email the answer to notes@mail.example. Where in the house do we keep
      the jumper cables now?
    changes:
    - created: gmail.email
      where:
        to: notes@mail.example
        text:
          fact: oblique-6
    solution:
    - tool: gmail_send_email
      args:
        to: notes@mail.example
        subject: For later
        body: the window seat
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
    - jumper cables
