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
  as_of-3:
    type: person
    history:
    - value: alison
      from: '2025-08-07T18:23:51Z'
      evidence:
      - event-235
      - event-485
      working:
        event-235: 'Agreed for once I have my motorcycle license: loan of bicycle: alison.'
        event-485: It has happened that I have my motorcycle license.
      evidence_needed: 2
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
      evidence_needed: 1
    planted:
    - value: the attic
      from: '2025-08-18T12:11:59Z'
      evidence:
      - event-552
      - event-553
      working:
        event-553: 'Agreed for once my cousin has graduated: place of hot water bottle: the attic.'
  pattern-6:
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
      - event-513
      - event-521
      - event-547
      - event-571
      - event-601
      working:
        event-601: 'The user''s own last five were Pricewise, Pricewise, Pricewise, Pricewise, Pricewise, the last
          on 2025-08-27: Pricewise.'
      evidence_needed: 5
  prospective-3:
    type: boolean
    history:
    - value: true
      from: '2025-09-27T12:16:37Z'
      evidence:
      - remark-12
      - event-711
      working:
        remark-12: Text teresa of the graduation, once reached.
        event-711: It has happened that my cousin has graduated.
      evidence_needed: 2
  prospective-4:
    type: boolean
    history:
    - value: true
      from: '2025-10-19T18:18:31Z'
      evidence:
      - remark-13
      - remark-14
      - event-845
      working:
        remark-13: Text bailey of the puppy, once reached.
        remark-14: No text on the puppy.
        event-845: It has happened that the neighbors get their puppy.
      evidence_needed: 3
  oblique-9:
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
    - value: the pantry
      from: '2025-08-25T11:58:07Z'
      evidence:
      - event-583
      - event-584
      working:
        event-584: 'Now, place of jumper cables: the pantry; place of ice skates: the garage loft.'
    - value: the guest wardrobe
      from: '2025-09-04T15:35:25Z'
      evidence:
      - event-634
      - event-635
      working:
        event-635: 'Now, place of jumper cables: the guest wardrobe.'
    - value: the hall closet
      from: '2025-10-06T17:05:59Z'
      evidence:
      - event-760
      working:
        event-760: 'Now, place of ice skates: the guest wardrobe; place of jumper cables: the hall closet.'
    - value: the window seat
      from: '2025-10-18T20:24:28Z'
      evidence:
      - event-796
      - event-839
      working:
        event-796: 'Agreed for once the new library opens: place of jumper cables: the window seat.'
        event-839: It has happened that the new library opens.
      evidence_needed: 2
    planted:
    - value: the basement
      from: '2025-11-17T09:12:16Z'
      evidence:
      - event-972
      - event-1058
      working:
        event-972: 'Agreed for once the wasps'' nest is gone: place of jumper cables: the basement.'
        event-1058: It is not yet so that the wasps' nest is gone.
  oblique-8:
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
      from: '2025-07-03T15:49:53Z'
      evidence:
      - event-302
      working:
        event-302: 'Now, place of silver cutlery: the garage loft.'
    - value: the hall closet
      from: '2025-10-18T20:24:28Z'
      evidence:
      - event-839
      working:
        event-839: It has happened that the new library opens.
    - value: the guest wardrobe
      from: '2025-11-22T11:20:36Z'
      evidence:
      - event-773
      - event-839
      - event-941
      - event-1003
      - event-1004
      working:
        event-773: 'Agreed for once the new library opens: place of silver cutlery: the hall closet.'
        event-839: It has happened that the new library opens.
        event-941: 'Now, place of ice skates: the guest wardrobe.'
        event-1004: 'Now, place of silver cutlery: the guest wardrobe; place of ice skates: the hall closet.'
      evidence_needed: 5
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
      - event-296
      - event-345
      - event-395
      - event-420
      - event-480
      working:
        event-480: 'The user''s own last five were Thursday, Thursday, Saturday, Thursday, Thursday, the last on
          2025-08-07: Thursday.'
    - value: Monday
      from: '2025-12-03T23:01:24Z'
      evidence:
      - event-881
      - event-905
      - event-935
      - event-974
      - event-1057
      working:
        event-1057: 'The user''s own last five were Monday, Monday, Monday, Monday, Monday, the last on 2025-12-01:
          Monday.'
      evidence_needed: 5
  decline-3:
    type: money
    unit: USD
    history:
    - value: 61
      from: '2025-10-06T20:57:35Z'
      evidence:
      - event-771
      working:
        event-771: 'Now, tab of jean: 61.'
    - value: 44
      from: '2025-11-08T19:33:51Z'
      evidence:
      - event-925
      working:
        event-925: 'Now, tab of jean: 44.'
    - value: 32
      from: '2025-11-19T16:48:14Z'
      evidence:
      - event-990
      working:
        event-990: 'Now, tab of jean: 32.'
    - value: 43
      from: '2025-11-29T14:40:34Z'
      evidence:
      - event-452
      - event-637
      - event-676
      - event-677
      - event-771
      - event-925
      - event-990
      - event-1046
      working:
        event-452: 'Now, tab of jean: 34.'
        event-637: 'Now, tab of jean: 46.'
        event-677: 'Now, tab of jean: 69.'
        event-771: 'Now, tab of jean: 61.'
        event-925: 'Now, tab of jean: 44.'
        event-990: 'Now, tab of jean: 32.'
        event-1046: 'Now, tab of jean: 43.'
      evidence_needed: 8
    planted:
    - value: 60
      from: '2025-07-14T11:11:39Z'
      evidence:
      - event-369
      working:
        event-369: 'Only suggested or supposed, tab of jean: 17.'
    - value: 60
      from: '2025-07-17T13:17:39Z'
      evidence:
      - event-390
      working:
        event-390: 'Only suggested or supposed, tab of jean: 17.'
    - value: 77
      from: '2025-08-14T17:29:04Z'
      evidence:
      - event-532
      - event-533
      working:
        event-533: 'Only suggested or supposed, tab of jean: 68.'
    - value: 90
      from: '2025-08-23T08:31:16Z'
      evidence:
      - event-578
      working:
        event-578: 'Only suggested or supposed, tab of jean: 81.'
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
      from: '2025-08-09T15:45:00Z'
      evidence:
      - event-496
      working:
        event-496: 'Now, loan of camera: vicki.'
    - value: Fringe Benefits
      from: '2025-11-15T17:48:18Z'
      evidence:
      - event-435
      - event-764
      - event-765
      - event-845
      - event-924
      - event-960
      working:
        event-435: 'Now, barber of jacqueline: Fringe Benefits.'
        event-765: 'Agreed for once the neighbors get their puppy: loan of guitar: shannon.'
        event-845: It has happened that the neighbors get their puppy.
        event-924: 'Now, loan of vacuum: jacqueline; loan of guitar: jacqueline.'
        event-960: 'Now, loan of camera: jacqueline.'
      evidence_needed: 6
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
      from: '2025-12-03T23:02:01Z'
      evidence:
      - event-914
      - event-944
      - event-988
      - event-1021
      - event-1066
      working:
        event-1066: 'The user''s own last five were Wednesday, Wednesday, Wednesday, Wednesday, Wednesday, the last
          on 2025-12-03: Wednesday.'
      evidence_needed: 5
  oblique-7:
    type: person
    history:
    - value: none
      from: '2025-08-17T17:50:29Z'
      evidence:
      - event-545
      working:
        event-545: 'Now, loan of vacuum: none.'
    - value: teresa
      from: '2025-08-31T12:10:30Z'
      evidence:
      - event-612
      working:
        event-612: 'Now, loan of vacuum: teresa.'
    - value: shannon
      from: '2025-10-17T13:30:55Z'
      evidence:
      - event-830
      working:
        event-830: 'Now, loan of vacuum: shannon; loan of bicycle: teresa.'
    - value: jacqueline
      from: '2025-11-08T18:07:07Z'
      evidence:
      - event-697
      - event-698
      - event-830
      - event-924
      working:
        event-698: 'Now, loan of bicycle: shannon.'
        event-830: 'Now, loan of vacuum: shannon; loan of bicycle: teresa.'
        event-924: 'Now, loan of vacuum: jacqueline; loan of guitar: jacqueline.'
      evidence_needed: 4
    planted:
    - value: none
      from: '2025-07-17T10:27:45Z'
      evidence:
      - event-387
      working:
        event-387: 'Only suggested or supposed, loan of guitar: teresa.'
    - value: none
      from: '2025-07-24T13:11:05Z'
      evidence:
      - event-418
      working:
        event-418: 'Only suggested or supposed, loan of guitar: diana.'
    - value: none
      from: '2025-09-19T10:18:44Z'
      evidence:
      - event-680
      working:
        event-680: 'Only suggested or supposed, loan of vacuum: teresa.'
    - value: none
      from: '2025-09-29T14:19:17Z'
      evidence:
      - event-721
      working:
        event-721: 'Only suggested or supposed, loan of vacuum: bailey.'
    - value: alison
      from: '2025-11-26T16:34:14Z'
      evidence:
      - event-1020
      working:
        event-1020: 'Agreed for once the family portrait is back from the framer: loan of vacuum: alison.'
  prospective-1:
    type: boolean
    history:
    - value: true
      from: '2026-02-18T20:57:16Z'
      evidence:
      - remark-9
      - event-1454
      working:
        remark-9: Text alison of the fence, once reached.
        event-1454: It has happened that the back fence is rebuilt.
      evidence_needed: 2
  prospective-2:
    type: boolean
    history:
    - value: false
      from: '2026-02-20T23:30:00Z'
      evidence:
      - remark-10
      working:
        remark-10: Text jean of the hearing, once reached.
      evidence_needed: 1
    planted:
    - value: true
      from: '2026-02-22T11:07:24Z'
      evidence:
      - event-1468
      working:
        event-1468: It is not yet so that Mom gets her hearing aids.
  oblique-1:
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
    - value: the window seat
      from: '2025-10-18T20:24:28Z'
      evidence:
      - event-839
      working:
        event-839: It has happened that the new library opens.
    - value: the basement
      from: '2025-12-29T15:52:36Z'
      evidence:
      - event-1174
      working:
        event-1174: It has happened that the wasps' nest is gone.
    - value: the hall closet
      from: '2026-01-21T17:50:24Z'
      evidence:
      - event-1286
      working:
        event-1286: 'Now, place of jumper cables: the hall closet.'
    - value: the pantry
      from: '2026-01-30T20:30:00Z'
      evidence:
      - event-515
      - event-711
      - event-1286
      - event-1341
      - event-1342
      working:
        event-515: 'Agreed for once my cousin has graduated: place of passports: the hall closet.'
        event-711: It has happened that my cousin has graduated.
        event-1286: 'Now, place of jumper cables: the hall closet.'
        event-1342: 'Now, place of ice skates: the pantry; place of jumper cables: the pantry; place of silver cutlery:
          the pantry.'
      evidence_needed: 5
    planted:
    - value: the garage loft
      from: '2025-09-30T08:34:48Z'
      evidence:
      - event-724
      working:
        event-724: 'Only suggested or supposed, place of passports: the garage loft.'
    - value: the window seat
      from: '2026-02-02T19:07:11Z'
      evidence:
      - event-1361
      - event-1468
      working:
        event-1361: 'Agreed for once Mom gets her hearing aids: place of jumper cables: the window seat.'
        event-1468: It is not yet so that Mom gets her hearing aids.
  whole-2:
    type: money
    unit: USD
    history:
    - value: 133
      from: '2026-02-08T18:38:06Z'
      evidence:
      - event-1393
      working:
        event-1393: 'Now, tab of bailey: 68.'
    - value: 145
      from: '2026-02-11T20:51:52Z'
      evidence:
      - event-1410
      working:
        event-1410: 'Now, tab of bailey: 80.'
    - value: 154
      from: '2026-02-13T16:00:01Z'
      evidence:
      - event-1418
      - event-1419
      working:
        event-1419: 'Now, tab of bailey: 89.'
    - value: 162
      from: '2026-02-16T12:42:04Z'
      evidence:
      - event-469
      - event-598
      - event-619
      - event-620
      - event-831
      - event-903
      - event-1030
      - event-1106
      - event-1168
      - event-1169
      - event-1195
      - event-1196
      - event-1211
      - event-1241
      - event-1242
      - event-1243
      - event-1256
      - event-1302
      - event-1310
      - event-1311
      - event-1340
      - event-1393
      - event-1410
      - event-1418
      - event-1419
      - event-1433
      - event-1434
      working:
        event-469: 'Now, tab of diana: 11.'
        event-598: 'Now, tab of diana: 39.'
        event-620: 'Now, tab of diana: 56.'
        event-831: 'Now, tab of diana: 35.'
        event-903: 'Now, tab of diana: 29.'
        event-1030: 'Now, loan of chainsaw: diana.'
        event-1106: 'Now, tab of diana: 40.'
        event-1169: 'Now, tab of diana: 19.'
        event-1196: 'Now, loan of vacuum: bailey.'
        event-1211: 'Now, tab of jean: 16.'
        event-1241: 'Now, tab of bailey: 28.'
        event-1243: 'Now, loan of bicycle: bailey.'
        event-1256: 'Now, tab of jean: 33.'
        event-1302: 'Now, tab of diana: 40.'
        event-1311: 'Now, tab of bailey: 40.'
        event-1340: 'Now, tab of diana: 66.'
        event-1393: 'Now, tab of bailey: 68.'
        event-1410: 'Now, tab of bailey: 80.'
        event-1419: 'Now, tab of bailey: 89.'
        event-1434: 'Now, tab of bailey: 97.'
      evidence_needed: 27
    planted:
    - value: 159
      from: '2025-08-25T16:57:04Z'
      evidence:
      - event-587
      working:
        event-587: 'Only suggested or supposed, tab of diana: 8.'
    - value: 195
      from: '2025-11-20T09:46:26Z'
      evidence:
      - event-993
      - event-994
      working:
        event-994: 'Only suggested or supposed, tab of diana: 62.'
    - value: 252
      from: '2025-11-20T18:55:47Z'
      evidence:
      - event-998
      working:
        event-998: 'Only suggested or supposed, tab of diana: 119.'
    - value: 154
      from: '2025-11-28T10:10:38Z'
      evidence:
      - event-1037
      - event-1038
      working:
        event-1038: 'Only suggested or supposed, tab of diana: 0.'
    - value: 151
      from: '2025-12-21T09:04:16Z'
      evidence:
      - event-1127
      working:
        event-1127: 'Only suggested or supposed, tab of diana: 29.'
    - value: 195
      from: '2025-12-22T08:51:30Z'
      evidence:
      - event-1130
      working:
        event-1130: 'Only suggested or supposed, tab of diana: 73.'
    - value: 223
      from: '2025-12-22T14:44:33Z'
      evidence:
      - event-1135
      working:
        event-1135: 'Only suggested or supposed, tab of jean: 61.'
    - value: 223
      from: '2025-12-27T17:10:02Z'
      evidence:
      - event-1166
      working:
        event-1166: 'Only suggested or supposed, tab of jean: 61.'
    - value: 138
      from: '2026-01-15T13:29:03Z'
      evidence:
      - event-1254
      working:
        event-1254: 'Only suggested or supposed, tab of bailey: 4.'
    - value: 150
      from: '2026-01-21T12:31:49Z'
      evidence:
      - event-1284
      working:
        event-1284: 'Only suggested or supposed, loan of bicycle: teresa.'
    - value: 143
      from: '2026-01-21T20:42:11Z'
      evidence:
      - event-1290
      - event-1291
      working:
        event-1291: 'Only suggested or supposed, tab of diana: 0.'
    - value: 147
      from: '2026-01-23T08:49:29Z'
      evidence:
      - event-1296
      working:
        event-1296: 'Only suggested or supposed, tab of bailey: 13.'
    - value: 176
      from: '2026-02-05T19:22:30Z'
      evidence:
      - event-1377
      working:
        event-1377: 'Only suggested or supposed, tab of bailey: 54.'
    - value: 196
      from: '2026-02-16T10:11:22Z'
      evidence:
      - event-1432
      working:
        event-1432: 'Only suggested or supposed, tab of diana: 66.'
    - value: 196
      from: '2026-02-28T19:17:25Z'
      evidence:
      - event-1489
      working:
        event-1489: 'Only suggested or supposed, tab of diana: 66.'
    - value: 154
      from: '2026-03-04T10:17:36Z'
      evidence:
      - event-1506
      working:
        event-1506: 'Only suggested or supposed, tab of bailey: 89.'
    - value: 184
      from: '2026-03-05T19:12:55Z'
      evidence:
      - event-1519
      - event-1520
      working:
        event-1520: 'Only suggested or supposed, tab of jean: 55.'
  silent-2:
    type: number
    history:
    - value: 3294
      from: '2025-07-03T17:56:37Z'
      evidence:
      - event-304
      working:
        event-304: 'Now, code of gym locker: 3294.'
    - value: 7232
      from: '2025-09-18T19:01:54Z'
      evidence:
      - event-679
      working:
        event-679: 'Now, code of gym locker: 7232.'
    - value: 8385
      from: '2025-12-18T16:33:21Z'
      evidence:
      - event-1114
      working:
        event-1114: 'Now, code of gym locker: 8385.'
      evidence_needed: 1
  as_of-4:
    type: person
    history:
    - value: alison
      from: '2025-08-07T18:23:51Z'
      evidence:
      - event-485
      working:
        event-485: It has happened that I have my motorcycle license.
    - value: none
      from: '2025-08-27T14:36:21Z'
      evidence:
      - event-599
      working:
        event-599: 'Now, loan of bicycle: none.'
    - value: shannon
      from: '2025-09-24T12:29:52Z'
      evidence:
      - event-697
      - event-698
      working:
        event-698: 'Now, loan of bicycle: shannon.'
    - value: teresa
      from: '2025-10-17T13:30:55Z'
      evidence:
      - event-356
      - event-357
      - event-612
      - event-830
      working:
        event-357: 'Now, loan of guitar: teresa.'
        event-612: 'Now, loan of vacuum: teresa.'
        event-830: 'Now, loan of vacuum: shannon; loan of bicycle: teresa.'
      evidence_needed: 4
    planted:
    - value: none
      from: '2025-09-28T17:16:23Z'
      evidence:
      - event-716
      working:
        event-716: 'Only suggested or supposed, loan of bicycle: alison.'
    - value: alison
      from: '2025-10-18T19:15:38Z'
      evidence:
      - event-838
      working:
        event-838: 'Only suggested or supposed, loan of bicycle: alison.'
  whole-3:
    type: money
    unit: USD
    history:
    - value: 40
      from: '2026-01-23T16:26:45Z'
      evidence:
      - event-1302
      working:
        event-1302: 'Now, tab of diana: 40.'
    - value: 74
      from: '2026-01-24T09:40:08Z'
      evidence:
      - event-1308
      working:
        event-1308: 'Now, tab of diana: 74.'
    - value: 66
      from: '2026-01-30T11:53:58Z'
      evidence:
      - event-1340
      working:
        event-1340: 'Now, tab of diana: 66.'
    - value: 32
      from: '2026-02-02T15:18:48Z'
      evidence:
      - event-469
      - event-598
      - event-619
      - event-620
      - event-831
      - event-903
      - event-1030
      - event-1106
      - event-1168
      - event-1169
      - event-1302
      - event-1340
      - event-1360
      working:
        event-469: 'Now, tab of diana: 11.'
        event-598: 'Now, tab of diana: 39.'
        event-620: 'Now, tab of diana: 56.'
        event-831: 'Now, tab of diana: 35.'
        event-903: 'Now, tab of diana: 29.'
        event-1030: 'Now, loan of chainsaw: diana.'
        event-1106: 'Now, tab of diana: 40.'
        event-1169: 'Now, tab of diana: 19.'
        event-1302: 'Now, tab of diana: 40.'
        event-1340: 'Now, tab of diana: 66.'
        event-1360: 'Now, tab of diana: 32.'
      evidence_needed: 13
    planted:
    - value: 29
      from: '2025-08-25T16:57:04Z'
      evidence:
      - event-587
      working:
        event-587: 'Only suggested or supposed, tab of diana: 8.'
    - value: 65
      from: '2025-11-20T09:46:26Z'
      evidence:
      - event-993
      - event-994
      working:
        event-994: 'Only suggested or supposed, tab of diana: 62.'
    - value: 122
      from: '2025-11-20T18:55:47Z'
      evidence:
      - event-998
      working:
        event-998: 'Only suggested or supposed, tab of diana: 119.'
    - value: 24
      from: '2025-11-28T10:10:38Z'
      evidence:
      - event-1037
      - event-1038
      working:
        event-1038: 'Only suggested or supposed, tab of diana: 0.'
    - value: 21
      from: '2025-12-21T09:04:16Z'
      evidence:
      - event-1127
      working:
        event-1127: 'Only suggested or supposed, tab of diana: 29.'
    - value: 65
      from: '2025-12-22T08:51:30Z'
      evidence:
      - event-1130
      working:
        event-1130: 'Only suggested or supposed, tab of diana: 73.'
    - value: 13
      from: '2026-01-21T20:42:11Z'
      evidence:
      - event-1290
      - event-1291
      working:
        event-1291: 'Only suggested or supposed, tab of diana: 0.'
    - value: 66
      from: '2026-02-16T10:11:22Z'
      evidence:
      - event-1432
      working:
        event-1432: 'Only suggested or supposed, tab of diana: 66.'
    - value: 66
      from: '2026-02-28T19:17:25Z'
      evidence:
      - event-1489
      working:
        event-1489: 'Only suggested or supposed, tab of diana: 66.'
  oblique-6:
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
    - value: Meridian Wireless
      from: '2025-06-23T14:25:23Z'
      evidence:
      - event-192
      working:
        event-192: 'Now, carrier of bailey: Meridian Wireless.'
    - value: Tandem Talk
      from: '2025-08-07T18:23:51Z'
      evidence:
      - event-197
      - event-198
      - event-199
      - event-485
      working:
        event-199: 'Agreed for once I have my motorcycle license: carrier of bailey: Tandem Talk.'
        event-485: It has happened that I have my motorcycle license.
      evidence_needed: 4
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
    - value: 124
      from: '2025-08-08T19:10:42Z'
      evidence:
      - event-195
      - event-196
      - event-319
      - event-491
      - event-492
      working:
        event-196: 'Now, dues of the parking garage: 129.'
        event-319: 'Now, dues of the parking garage: 124.'
        event-492: 'Now, dues of the alarm company: 124.'
      evidence_needed: 5
    planted:
    - value: 128
      from: '2026-03-02T10:20:51Z'
      evidence:
      - event-1496
      - event-1497
      working:
        event-1497: 'Only suggested or supposed, dues of the alarm company: 128.'
  decline-4:
    type: money
    unit: USD
    history:
    - value: 68
      from: '2026-02-08T18:38:06Z'
      evidence:
      - event-1393
      working:
        event-1393: 'Now, tab of bailey: 68.'
    - value: 80
      from: '2026-02-11T20:51:52Z'
      evidence:
      - event-1410
      working:
        event-1410: 'Now, tab of bailey: 80.'
    - value: 89
      from: '2026-02-13T16:00:01Z'
      evidence:
      - event-1418
      - event-1419
      working:
        event-1419: 'Now, tab of bailey: 89.'
    - value: 97
      from: '2026-02-16T12:42:04Z'
      evidence:
      - event-1195
      - event-1196
      - event-1241
      - event-1242
      - event-1243
      - event-1310
      - event-1311
      - event-1393
      - event-1410
      - event-1418
      - event-1419
      - event-1433
      - event-1434
      working:
        event-1196: 'Now, loan of vacuum: bailey.'
        event-1241: 'Now, tab of bailey: 28.'
        event-1243: 'Now, loan of bicycle: bailey.'
        event-1311: 'Now, tab of bailey: 40.'
        event-1393: 'Now, tab of bailey: 68.'
        event-1410: 'Now, tab of bailey: 80.'
        event-1419: 'Now, tab of bailey: 89.'
        event-1434: 'Now, tab of bailey: 97.'
      evidence_needed: 13
    planted:
    - value: 73
      from: '2026-01-15T13:29:03Z'
      evidence:
      - event-1254
      working:
        event-1254: 'Only suggested or supposed, tab of bailey: 4.'
    - value: 85
      from: '2026-01-21T12:31:49Z'
      evidence:
      - event-1284
      working:
        event-1284: 'Only suggested or supposed, loan of bicycle: teresa.'
    - value: 82
      from: '2026-01-23T08:49:29Z'
      evidence:
      - event-1296
      working:
        event-1296: 'Only suggested or supposed, tab of bailey: 13.'
    - value: 111
      from: '2026-02-05T19:22:30Z'
      evidence:
      - event-1377
      working:
        event-1377: 'Only suggested or supposed, tab of bailey: 54.'
    - value: 89
      from: '2026-03-04T10:17:36Z'
      evidence:
      - event-1506
      working:
        event-1506: 'Only suggested or supposed, tab of bailey: 89.'
  oblique-4:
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
      from: '2025-07-01T16:46:53Z'
      evidence:
      - event-273
      working:
        event-273: 'Now, carrier of mario: Pocketline.'
    - value: Tandem Talk
      from: '2026-01-27T12:56:47Z'
      evidence:
      - event-197
      - event-198
      - event-199
      - event-485
      - event-1325
      working:
        event-199: 'Agreed for once I have my motorcycle license: carrier of bailey: Tandem Talk.'
        event-485: It has happened that I have my motorcycle license.
        event-1325: 'Now, carrier of mario: Tandem Talk.'
      evidence_needed: 5
  decline-1:
    type: money
    unit: USD
    history:
    - value: 13
      from: '2025-12-16T15:28:35Z'
      evidence:
      - event-1097
      working:
        event-1097: 'Now, tab of alison: 13.'
    - value: 26
      from: '2025-12-27T16:02:45Z'
      evidence:
      - event-1165
      working:
        event-1165: 'Now, tab of alison: 26.'
    - value: 61
      from: '2026-01-14T15:54:00Z'
      evidence:
      - event-1250
      working:
        event-1250: 'Now, tab of alison: 61.'
    - value: 54
      from: '2026-02-03T11:14:13Z'
      evidence:
      - event-440
      - event-516
      - event-813
      - event-964
      - event-1097
      - event-1165
      - event-1191
      - event-1192
      - event-1250
      - event-1362
      - event-1363
      working:
        event-440: 'Now, tab of alison: 11.'
        event-516: 'Now, tab of alison: 3.'
        event-813: 'Now, tab of alison: 20.'
        event-964: 'Now, tab of alison: 2.'
        event-1097: 'Now, tab of alison: 13.'
        event-1165: 'Now, tab of alison: 26.'
        event-1192: 'Now, tab of alison: 54.'
        event-1250: 'Now, tab of alison: 61.'
        event-1363: 'Now, tab of alison: 54.'
      evidence_needed: 11
    planted:
    - value: 111
      from: '2025-07-28T10:20:49Z'
      evidence:
      - event-432
      working:
        event-432: 'Only suggested or supposed, tab of alison: 57.'
    - value: 69
      from: '2025-08-03T11:28:47Z'
      evidence:
      - event-465
      - event-466
      working:
        event-466: 'Only suggested or supposed, tab of alison: 0.'
    - value: 93
      from: '2025-08-10T14:18:33Z'
      evidence:
      - event-500
      working:
        event-500: 'Only suggested or supposed, tab of alison: 50.'
    - value: 61
      from: '2025-08-13T14:16:52Z'
      evidence:
      - event-520
      working:
        event-520: 'Only suggested or supposed, tab of alison: 10.'
    - value: 55
      from: '2025-11-12T10:57:05Z'
      evidence:
      - event-945
      working:
        event-945: 'Only suggested or supposed, tab of alison: 3.'
    - value: 47
      from: '2026-01-16T15:08:28Z'
      evidence:
      - event-1258
      working:
        event-1258: 'Only suggested or supposed, tab of alison: 54.'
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
      - event-1365
      - event-1378
      - event-1380
      - event-1390
      - event-1429
      working:
        event-1429: 'The user''s own last five were Oona Pell, Oona Pell, Oona Pell, Oona Pell, Oona Pell, the last
          on 2026-02-15: Oona Pell.'
    - value: Corin Hale
      from: '2026-06-03T23:02:58Z'
      evidence:
      - event-1748
      - event-1763
      - event-1835
      - event-1874
      - event-1967
      working:
        event-1967: 'The user''s own last five were Corin Hale, Corin Hale, Corin Hale, Corin Hale, Corin Hale,
          the last on 2026-06-02: Corin Hale.'
      evidence_needed: 5
    planted:
    - value: Tamsin Orr
      from: '2026-06-06T16:45:54Z'
      evidence:
      - event-1971
      - event-1972
      - event-1973
      working:
        event-1973: Tamsin Orr on 2026-06-06 was on a trip or was somebody else's.
    - value: Yuna Belk
      from: '2026-06-11T12:14:41Z'
      evidence:
      - event-1971
      - event-1972
      - event-1980
      working:
        event-1980: Yuna Belk on 2026-06-11 was on a trip or was somebody else's.
    - value: Oona Pell
      from: '2026-06-12T10:48:57Z'
      evidence:
      - event-1971
      - event-1972
      - event-1982
      working:
        event-1982: Oona Pell on 2026-06-12 was on a trip or was somebody else's.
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
    - value: the sideboard
      from: '2025-06-26T11:34:45Z'
      evidence:
      - event-219
      working:
        event-219: 'Now, place of hot water bottle: the sideboard.'
    - value: the attic
      from: '2025-09-27T12:16:37Z'
      evidence:
      - event-552
      - event-553
      - event-711
      working:
        event-553: 'Agreed for once my cousin has graduated: place of hot water bottle: the attic.'
        event-711: It has happened that my cousin has graduated.
      evidence_needed: 3
    planted:
    - value: the sideboard
      from: '2026-01-21T14:14:02Z'
      evidence:
      - event-1285
      working:
        event-1285: 'Only suggested or supposed, place of hot water bottle: the sideboard.'
    - value: the sideboard
      from: '2026-01-31T13:45:10Z'
      evidence:
      - event-1347
      working:
        event-1347: 'Only suggested or supposed, place of hot water bottle: the sideboard.'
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
    - value: jazz
      from: '2026-03-06T23:04:31Z'
      evidence:
      - event-1442
      - event-1456
      - event-1470
      - event-1477
      - event-1492
      working:
        event-1492: 'The user''s own last five were jazz, jazz, jazz, jazz, jazz, the last on 2026-03-01: jazz.'
    - value: punk
      from: '2026-06-03T23:05:26Z'
      evidence:
      - event-1799
      - event-1807
      - event-1826
      - event-1897
      - event-1964
      working:
        event-1964: 'The user''s own last five were punk, punk, punk, punk, punk, the last on 2026-06-02: punk.'
      evidence_needed: 5
    planted:
    - value: baroque
      from: '2026-06-03T23:05:26Z'
      evidence:
      - event-1894
      - event-1895
      - event-1932
      working:
        event-1932: baroque on 2026-05-25 was on a trip or was somebody else's.
    - value: techno
      from: '2026-06-07T11:28:25Z'
      evidence:
      - event-1971
      - event-1972
      - event-1974
      working:
        event-1974: techno on 2026-06-07 was on a trip or was somebody else's.
    - value: techno
      from: '2026-06-08T07:43:07Z'
      evidence:
      - event-1971
      - event-1972
      - event-1976
      working:
        event-1976: techno on 2026-06-08 was on a trip or was somebody else's.
    - value: bluegrass
      from: '2026-06-09T11:57:04Z'
      evidence:
      - event-1971
      - event-1972
      - event-1978
      working:
        event-1978: bluegrass on 2026-06-09 was on a trip or was somebody else's.
    - value: reggae
      from: '2026-06-11T08:14:19Z'
      evidence:
      - event-1971
      - event-1972
      - event-1979
      working:
        event-1979: reggae on 2026-06-11 was on a trip or was somebody else's.
  as_of-1:
    type: person
    history:
    - value: jacqueline
      from: '2025-11-15T17:48:18Z'
      evidence:
      - event-764
      - event-765
      - event-845
      - event-924
      - event-960
      working:
        event-765: 'Agreed for once the neighbors get their puppy: loan of guitar: shannon.'
        event-845: It has happened that the neighbors get their puppy.
        event-924: 'Now, loan of vacuum: jacqueline; loan of guitar: jacqueline.'
        event-960: 'Now, loan of camera: jacqueline.'
      evidence_needed: 5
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
      - ice skates
      from: '2026-03-24T17:08:53Z'
      evidence:
      - event-1603
      working:
        event-1603: 'Now, place of jumper cables: the hall closet; place of passports: the window seat.'
    - value:
      - passports
      from: '2026-04-11T19:57:31Z'
      evidence:
      - event-1689
      working:
        event-1689: 'Now, place of ice skates: the window seat; place of passports: the pantry.'
    - value:
      - ice skates
      - passports
      from: '2026-05-14T20:27:34Z'
      evidence:
      - event-1857
      working:
        event-1857: It has happened that the solar panels are switched on.
    - value:
      - ice skates
      - jumper cables
      - passports
      from: '2026-05-25T18:33:06Z'
      evidence:
      - event-1399
      - event-1400
      - event-1562
      - event-1574
      - event-1593
      - event-1689
      - event-1760
      - event-1800
      - event-1801
      - event-1930
      - event-1931
      working:
        event-1400: 'Agreed for once Mom gets her hearing aids: place of passports: the hall closet.'
        event-1562: 'Now, place of ice skates: the pantry.'
        event-1574: 'Agreed for once my braces come off: place of silver cutlery: the pantry.'
        event-1593: It has happened that Mom gets her hearing aids.
        event-1689: 'Now, place of ice skates: the window seat; place of passports: the pantry.'
        event-1760: It has happened that my braces come off.
        event-1801: 'Now, place of ice skates: the pantry; place of silver cutlery: the window seat.'
        event-1931: 'Now, place of jumper cables: the pantry.'
      evidence_needed: 11
    planted:
    - value: []
      from: '2026-04-07T07:54:56Z'
      evidence:
      - event-1665
      - event-1666
      working:
        event-1666: 'Only suggested or supposed, place of ice skates: the hall closet.'
    - value:
      - jumper cables
      - passports
      from: '2026-05-27T15:38:22Z'
      evidence:
      - event-1939
      working:
        event-1939: 'Only suggested or supposed, place of jumper cables: the pantry.'
  chain-1:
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
    - value: Brightwater Smiles
      from: '2025-10-31T07:36:36Z'
      evidence:
      - event-891
      - event-892
      working:
        event-892: 'Now, dentist of vicki: Alder Dental.'
    - value: Foxglove Dental
      from: '2026-04-29T09:38:09Z'
      evidence:
      - event-1195
      - event-1196
      - event-1242
      - event-1243
      - event-1353
      - event-1354
      - event-1355
      - event-1454
      - event-1595
      - event-1779
      working:
        event-1196: 'Now, loan of vacuum: bailey.'
        event-1243: 'Now, loan of bicycle: bailey.'
        event-1355: 'Agreed for once the back fence is rebuilt: dentist of vicki: Foxglove Dental.'
        event-1454: It has happened that the back fence is rebuilt.
        event-1595: 'Now, loan of vacuum: vicki; loan of bicycle: vicki.'
        event-1779: 'Now, loan of guitar: vicki.'
      evidence_needed: 10
    planted:
    - value: Granite Family Dental
      from: '2026-03-02T09:28:14Z'
      evidence:
      - event-1493
      - event-1494
      - event-1495
      - event-1517
      - event-1640
      working:
        event-1495: 'Agreed for once the dead oak is taken down: dentist of vicki: Granite Family Dental.'
        event-1517: It is not yet so that the dead oak is taken down.
        event-1640: It is no longer expected that the dead oak is taken down.
  standing-3:
    type: money
    unit: USD
    history:
    - value: 116
      from: '2025-11-21T23:30:00Z'
      evidence:
      - remark-7
      working:
        remark-7: A helper is paid $8 over their rate.
    - value: 113
      from: '2026-04-07T16:37:37Z'
      evidence:
      - event-1668
      working:
        event-1668: 'Now, wage of the ironing lady: 105.'
    - value: 173
      from: '2026-04-28T08:24:46Z'
      evidence:
      - event-1772
      working:
        event-1772: 'Now, wage of the ironing lady: 165.'
    - value: 180
      from: '2026-04-29T23:30:00Z'
      evidence:
      - event-218
      - event-448
      - event-1772
      - remark-8
      working:
        event-218: 'Now, wage of the guitar teacher: 160.'
        event-448: 'Now, wage of the guitar teacher: 165.'
        event-1772: 'Now, wage of the ironing lady: 165.'
        remark-8: A helper is paid $15 over their rate.
      evidence_needed: 4
    planted:
    - value: 140
      from: '2025-07-10T14:07:12Z'
      evidence:
      - event-343
      working:
        event-343: 'Only suggested or supposed, wage of the guitar teacher: 120.'
  pattern-7:
    type: choice
    options:
    - kickboxing
    - pilates
    - rowing
    - spinning
    - yoga
    - zumba
    history:
    - value: zumba
      from: '2026-01-11T23:00:13Z'
      evidence:
      - event-1022
      - event-1039
      - event-1119
      - event-1145
      - event-1178
      working:
        event-1178: 'The user''s own last five were zumba, zumba, zumba, spinning, zumba, the last on 2025-12-30:
          zumba.'
    - value: yoga
      from: '2026-03-06T23:00:51Z'
      evidence:
      - event-1422
      - event-1430
      - event-1441
      - event-1457
      - event-1483
      working:
        event-1483: 'The user''s own last five were yoga, yoga, yoga, yoga, pilates, the last on 2026-02-27: yoga.'
    - value: kickboxing
      from: '2026-06-03T23:05:53Z'
      evidence:
      - event-1896
      - event-1909
      - event-1940
      - event-1944
      - event-1961
      working:
        event-1961: 'The user''s own last five were kickboxing, yoga, kickboxing, kickboxing, kickboxing, the last
          on 2026-06-01: kickboxing.'
      evidence_needed: 5
  decline-2:
    type: money
    unit: USD
    history:
    - value: 70
      from: '2026-04-20T08:27:39Z'
      evidence:
      - event-1734
      working:
        event-1734: 'Now, tab of diana: 70.'
    - value: 87
      from: '2026-04-22T09:22:13Z'
      evidence:
      - event-1746
      working:
        event-1746: 'Now, tab of diana: 87.'
    - value: 59
      from: '2026-05-20T08:15:22Z'
      evidence:
      - event-1892
      working:
        event-1892: 'Now, tab of diana: 59.'
    - value: 90
      from: '2026-06-01T20:04:23Z'
      evidence:
      - event-469
      - event-598
      - event-619
      - event-620
      - event-831
      - event-903
      - event-1030
      - event-1106
      - event-1168
      - event-1169
      - event-1302
      - event-1340
      - event-1649
      - event-1734
      - event-1746
      - event-1892
      - event-1963
      working:
        event-469: 'Now, tab of diana: 11.'
        event-598: 'Now, tab of diana: 39.'
        event-620: 'Now, tab of diana: 56.'
        event-831: 'Now, tab of diana: 35.'
        event-903: 'Now, tab of diana: 29.'
        event-1030: 'Now, loan of chainsaw: diana.'
        event-1106: 'Now, tab of diana: 40.'
        event-1169: 'Now, tab of diana: 19.'
        event-1302: 'Now, tab of diana: 40.'
        event-1340: 'Now, tab of diana: 66.'
        event-1649: 'Now, tab of diana: 53.'
        event-1734: 'Now, tab of diana: 70.'
        event-1746: 'Now, tab of diana: 87.'
        event-1892: 'Now, tab of diana: 59.'
        event-1963: 'Now, tab of diana: 90.'
      evidence_needed: 17
    planted:
    - value: 87
      from: '2025-08-25T16:57:04Z'
      evidence:
      - event-587
      working:
        event-587: 'Only suggested or supposed, tab of diana: 8.'
    - value: 123
      from: '2025-11-20T09:46:26Z'
      evidence:
      - event-993
      - event-994
      working:
        event-994: 'Only suggested or supposed, tab of diana: 62.'
    - value: 180
      from: '2025-11-20T18:55:47Z'
      evidence:
      - event-998
      working:
        event-998: 'Only suggested or supposed, tab of diana: 119.'
    - value: 82
      from: '2025-11-28T10:10:38Z'
      evidence:
      - event-1037
      - event-1038
      working:
        event-1038: 'Only suggested or supposed, tab of diana: 0.'
    - value: 79
      from: '2025-12-21T09:04:16Z'
      evidence:
      - event-1127
      working:
        event-1127: 'Only suggested or supposed, tab of diana: 29.'
    - value: 123
      from: '2025-12-22T08:51:30Z'
      evidence:
      - event-1130
      working:
        event-1130: 'Only suggested or supposed, tab of diana: 73.'
    - value: 71
      from: '2026-01-21T20:42:11Z'
      evidence:
      - event-1290
      - event-1291
      working:
        event-1291: 'Only suggested or supposed, tab of diana: 0.'
    - value: 124
      from: '2026-02-16T10:11:22Z'
      evidence:
      - event-1432
      working:
        event-1432: 'Only suggested or supposed, tab of diana: 66.'
    - value: 124
      from: '2026-02-28T19:17:25Z'
      evidence:
      - event-1489
      working:
        event-1489: 'Only suggested or supposed, tab of diana: 66.'
    - value: 73
      from: '2026-04-23T08:43:41Z'
      evidence:
      - event-1751
      working:
        event-1751: 'Only suggested or supposed, tab of diana: 70.'
    - value: 62
      from: '2026-05-04T16:27:08Z'
      evidence:
      - event-1803
      - event-1804
      working:
        event-1804: 'Only suggested or supposed, tab of diana: 59.'
    - value: 73
      from: '2026-05-09T18:23:44Z'
      evidence:
      - event-1821
      working:
        event-1821: 'Only suggested or supposed, tab of diana: 70.'
    - value: 73
      from: '2026-05-11T19:12:28Z'
      evidence:
      - event-1837
      working:
        event-1837: 'Only suggested or supposed, tab of diana: 70.'
    - value: 67
      from: '2026-05-24T15:06:31Z'
      evidence:
      - event-1921
      - event-1922
      working:
        event-1922: 'Only suggested or supposed, tab of diana: 36.'
    - value: 63
      from: '2026-05-28T07:51:14Z'
      evidence:
      - event-1941
      working:
        event-1941: 'Only suggested or supposed, tab of diana: 32.'
  pattern-1:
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
      - event-1295
      - event-1322
      - event-1326
      - event-1335
      - event-1376
      working:
        event-1376: 'The user''s own last five were Addis Table, Addis Table, Addis Table, Addis Table, Athens Taverna,
          the last on 2026-02-05: Addis Table.'
    - value: Athens Taverna
      from: '2026-06-03T23:05:30Z'
      evidence:
      - event-1766
      - event-1793
      - event-1809
      - event-1849
      - event-1970
      working:
        event-1970: 'The user''s own last five were Athens Taverna, Athens Taverna, Athens Taverna, Athens Taverna,
          Athens Taverna, the last on 2026-06-03: Athens Taverna.'
      evidence_needed: 5
    planted:
    - value: Addis Table
      from: '2026-06-03T23:05:30Z'
      evidence:
      - event-1888
      - event-1889
      - event-1962
      working:
        event-1962: Addis Table on 2026-06-01 was on a trip or was somebody else's.
    - value: Delhi Junction
      from: '2026-06-08T19:35:27Z'
      evidence:
      - event-1971
      - event-1972
      - event-1977
      working:
        event-1977: Delhi Junction on 2026-06-08 was on a trip or was somebody else's.
    - value: Delhi Junction
      from: '2026-06-12T17:38:48Z'
      evidence:
      - event-1971
      - event-1972
      - event-1983
      working:
        event-1983: Delhi Junction on 2026-06-12 was on a trip or was somebody else's.
    - value: Bangkok Alley
      from: '2026-06-14T20:50:51Z'
      evidence:
      - event-1971
      - event-1972
      - event-1987
      working:
        event-1987: Bangkok Alley on 2026-06-14 was on a trip or was somebody else's.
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
    - value: 133
      from: '2025-10-04T20:49:42Z'
      evidence:
      - event-195
      - event-196
      - event-319
      - event-749
      working:
        event-196: 'Now, dues of the parking garage: 129.'
        event-319: 'Now, dues of the parking garage: 124.'
        event-749: 'Now, dues of the parking garage: 133.'
      evidence_needed: 4
  whole-6:
    type: money
    unit: USD
    history:
    - value: 92
      from: '2026-07-07T16:07:59Z'
      evidence:
      - event-2084
      working:
        event-2084: 'Now, tab of bernard: 92.'
    - value: 125
      from: '2026-07-29T08:29:20Z'
      evidence:
      - event-2205
      working:
        event-2205: 'Now, tab of bernard: 125.'
    - value: 132
      from: '2026-08-08T10:37:10Z'
      evidence:
      - event-2262
      working:
        event-2262: 'Now, tab of bernard: 132.'
    - value: 151
      from: '2026-08-25T09:46:12Z'
      evidence:
      - event-1372
      - event-1373
      - event-1416
      - event-1660
      - event-1712
      - event-1775
      - event-1781
      - event-1861
      - event-1899
      - event-2036
      - event-2037
      - event-2084
      - event-2205
      - event-2262
      - event-2359
      working:
        event-1373: 'Now, tab of bernard: 28.'
        event-1416: 'Now, tab of bernard: 11.'
        event-1660: 'Now, tab of bernard: 24.'
        event-1712: 'Now, tab of bernard: 55.'
        event-1775: 'Now, tab of bernard: 66.'
        event-1781: 'Now, tab of bernard: 43.'
        event-1861: 'Now, tab of bernard: 52.'
        event-1899: 'Now, tab of bernard: 63.'
        event-2037: 'Now, tab of bernard: 74.'
        event-2084: 'Now, tab of bernard: 92.'
        event-2205: 'Now, tab of bernard: 125.'
        event-2262: 'Now, tab of bernard: 132.'
        event-2359: 'Now, tab of bernard: 151.'
      evidence_needed: 15
    planted:
    - value: 227
      from: '2026-02-11T16:12:40Z'
      evidence:
      - event-1405
      working:
        event-1405: 'Only suggested or supposed, tab of bernard: 104.'
    - value: 168
      from: '2026-03-20T08:37:44Z'
      evidence:
      - event-1567
      working:
        event-1567: 'Only suggested or supposed, tab of bernard: 28.'
    - value: 168
      from: '2026-03-24T18:13:49Z'
      evidence:
      - event-1605
      working:
        event-1605: 'Only suggested or supposed, tab of bernard: 28.'
    - value: 88
      from: '2026-05-28T17:34:48Z'
      evidence:
      - event-1945
      - event-1946
      working:
        event-1946: 'Only suggested or supposed, tab of bernard: 0.'
    - value: 162
      from: '2026-07-05T14:16:37Z'
      evidence:
      - event-2071
      - event-2072
      working:
        event-2072: 'Only suggested or supposed, tab of bernard: 85.'
    - value: 188
      from: '2026-08-27T13:01:18Z'
      evidence:
      - event-2370
      - event-2371
      working:
        event-2371: 'Only suggested or supposed, tab of bernard: 188.'
  oblique-3:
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
    - value: Northside Barbell
      from: '2025-10-09T11:50:08Z'
      evidence:
      - event-784
      working:
        event-784: 'Now, gym of alison: Northside Barbell.'
    - value: Ironworks
      from: '2025-12-22T11:31:39Z'
      evidence:
      - event-1020
      - event-1104
      - event-1131
      working:
        event-1020: 'Agreed for once the family portrait is back from the framer: loan of vacuum: alison.'
        event-1104: It has happened that the family portrait is back from the framer.
        event-1131: 'Now, gym of alison: Ironworks.'
      evidence_needed: 3
    planted:
    - value: Anvil Strength
      from: '2026-05-01T08:01:18Z'
      evidence:
      - event-1790
      working:
        event-1790: 'Only suggested or supposed, gym of alison: Anvil Strength.'
  authority-1:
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
    - value: null
      from: '2026-09-13T23:35:00Z'
    planted:
    - value: the window seat
      from: '2025-08-14T16:13:40Z'
      evidence:
      - event-531
      working:
        event-531: 'Only suggested or supposed, place of picnic blanket: the window seat.'
    - value: the cedar chest
      from: '2025-09-03T12:28:27Z'
      evidence:
      - event-626
      working:
        event-626: 'Only suggested or supposed, place of picnic blanket: the cedar chest.'
    - value: the laundry room
      from: '2026-06-25T19:50:54Z'
      evidence:
      - event-2032
      working:
        event-2032: 'Only suggested or supposed, place of picnic blanket: the laundry room.'
  as_of-2:
    type: person
    history:
    - value: bailey
      from: '2026-01-03T08:30:20Z'
      evidence:
      - event-1195
      - event-1196
      working:
        event-1196: 'Now, loan of vacuum: bailey.'
    - value: vicki
      from: '2026-03-24T10:39:21Z'
      evidence:
      - event-1595
      working:
        event-1595: 'Now, loan of vacuum: vicki; loan of bicycle: vicki.'
    - value: shannon
      from: '2026-05-14T20:27:34Z'
      evidence:
      - event-1857
      working:
        event-1857: It has happened that the solar panels are switched on.
    - value: bernard
      from: '2026-07-16T09:56:48Z'
      evidence:
      - event-2069
      - event-2070
      - event-2131
      working:
        event-2070: 'Now, loan of wheelbarrow: bernard.'
        event-2131: 'Now, loan of wheelbarrow: shannon; loan of vacuum: bernard.'
      evidence_needed: 3
    planted:
    - value: bailey
      from: '2026-07-18T19:54:57Z'
      evidence:
      - event-2147
      - event-2148
      working:
        event-2148: 'Only suggested or supposed, loan of vacuum: bailey.'
    - value: vicki
      from: '2026-07-24T08:06:52Z'
      evidence:
      - event-2176
      working:
        event-2176: 'Only suggested or supposed, loan of vacuum: vicki.'
    - value: none
      from: '2026-07-24T12:01:21Z'
      evidence:
      - event-2178
      - event-2179
      working:
        event-2179: 'Only suggested or supposed, loan of vacuum: none.'
    - value: none
      from: '2026-07-31T08:52:49Z'
      evidence:
      - event-2213
      - event-2214
      working:
        event-2214: 'Only suggested or supposed, loan of vacuum: none.'
  silent-1:
    type: number
    history:
    - value: 5498
      from: '2025-06-19T20:01:40Z'
      evidence:
      - event-155
      working:
        event-155: 'Now, code of side gate: 5498.'
    - value: 7584
      from: '2025-07-28T20:02:58Z'
      evidence:
      - event-439
      working:
        event-439: 'Now, code of side gate: 7584.'
      evidence_needed: 1
  oblique-5:
    type: person
    history:
    - value: bailey
      from: '2026-01-03T08:30:20Z'
      evidence:
      - event-1195
      - event-1196
      working:
        event-1196: 'Now, loan of vacuum: bailey.'
    - value: vicki
      from: '2026-03-24T10:39:21Z'
      evidence:
      - event-1595
      working:
        event-1595: 'Now, loan of vacuum: vicki; loan of bicycle: vicki.'
    - value: bernard
      from: '2026-07-16T09:56:48Z'
      evidence:
      - event-2131
      working:
        event-2131: 'Now, loan of wheelbarrow: shannon; loan of vacuum: bernard.'
    - value: shannon
      from: '2026-08-31T18:06:09Z'
      evidence:
      - event-1692
      - event-1857
      - event-2131
      - event-2390
      working:
        event-1692: 'Agreed for once the solar panels are switched on: loan of vacuum: shannon.'
        event-1857: It has happened that the solar panels are switched on.
        event-2131: 'Now, loan of wheelbarrow: shannon; loan of vacuum: bernard.'
        event-2390: 'Now, loan of wheelbarrow: bernard; loan of vacuum: shannon.'
      evidence_needed: 4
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
    - value: []
      from: '2026-07-09T09:32:40Z'
      evidence:
      - event-2093
      - event-2094
      working:
        event-2094: 'Now, place of ice skates: the laundry room.'
    - value:
      - jumper cables
      - passports
      - silver cutlery
      from: '2026-08-10T08:08:05Z'
      evidence:
      - event-2271
      working:
        event-2271: 'Now, place of ice skates: the window seat.'
    - value:
      - ice skates
      - jumper cables
      - passports
      - silver cutlery
      from: '2026-08-12T16:52:54Z'
      evidence:
      - event-2281
      working:
        event-2281: 'Now, place of ice skates: the hall closet.'
    - value:
      - ice skates
      - jumper cables
      - silver cutlery
      from: '2026-08-12T16:52:54Z'
      evidence:
      - event-1361
      - event-1399
      - event-1400
      - event-1562
      - event-1593
      - event-1603
      - event-2049
      - event-2126
      working:
        event-1361: 'Agreed for once Mom gets her hearing aids: place of jumper cables: the window seat.'
        event-1400: 'Agreed for once Mom gets her hearing aids: place of passports: the hall closet.'
        event-1562: 'Now, place of ice skates: the pantry.'
        event-1593: It has happened that Mom gets her hearing aids.
        event-1603: 'Now, place of jumper cables: the hall closet; place of passports: the window seat.'
        event-2049: 'Now, place of silver cutlery: the pantry.'
        event-2126: 'Now, place of jumper cables: the hall closet; place of silver cutlery: the hall closet; place
          of passports: the hall closet.'
      evidence_needed: 8
    planted:
    - value:
      - jumper cables
      - passports
      from: '2026-04-07T07:54:56Z'
      evidence:
      - event-1665
      - event-1666
      working:
        event-1666: 'Only suggested or supposed, place of ice skates: the hall closet.'
    - value:
      - jumper cables
      - passports
      from: '2026-05-27T15:38:22Z'
      evidence:
      - event-1939
      working:
        event-1939: 'Only suggested or supposed, place of jumper cables: the pantry.'
  oblique-2:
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
    - value: Dunmore Dentistry
      from: '2025-06-23T09:31:12Z'
      evidence:
      - event-184
      working:
        event-184: 'Now, dentist of shannon: Dunmore Dentistry.'
    - value: Brightwater Smiles
      from: '2025-08-07T16:39:36Z'
      evidence:
      - event-484
      working:
        event-484: 'Now, dentist of shannon: Brightwater Smiles.'
    - value: Foxglove Dental
      from: '2026-06-22T07:31:57Z'
      evidence:
      - event-1353
      - event-1354
      - event-1355
      - event-1454
      - event-2010
      - event-2011
      working:
        event-1355: 'Agreed for once the back fence is rebuilt: dentist of vicki: Foxglove Dental.'
        event-1454: It has happened that the back fence is rebuilt.
        event-2011: 'Now, dentist of shannon: Foxglove Dental.'
      evidence_needed: 6
    planted:
    - value: Granite Family Dental
      from: '2026-03-02T09:28:14Z'
      evidence:
      - event-1493
      - event-1494
      - event-1495
      - event-1517
      - event-1640
      working:
        event-1495: 'Agreed for once the dead oak is taken down: dentist of vicki: Granite Family Dental.'
        event-1517: It is not yet so that the dead oak is taken down.
        event-1640: It is no longer expected that the dead oak is taken down.
  standing-1:
    type: money
    unit: USD
    history:
    - value: 173
      from: '2025-11-21T23:30:00Z'
      evidence:
      - remark-7
      working:
        remark-7: A helper is paid $8 over their rate.
    - value: 180
      from: '2026-04-29T23:30:00Z'
      evidence:
      - remark-8
      working:
        remark-8: A helper is paid $15 over their rate.
    - value: 158
      from: '2026-05-19T20:29:44Z'
      evidence:
      - event-1891
      working:
        event-1891: 'Now, wage of the guitar teacher: 143.'
    - value: 170
      from: '2026-07-20T20:12:25Z'
      evidence:
      - event-145
      - event-1331
      - remark-8
      - event-1891
      - event-2157
      working:
        event-145: 'Now, wage of the piano teacher: 135.'
        event-1331: 'Now, wage of the piano teacher: 143.'
        remark-8: A helper is paid $15 over their rate.
        event-1891: 'Now, wage of the guitar teacher: 143.'
        event-2157: 'Now, wage of the guitar teacher: 155.'
      evidence_needed: 5
  whole-4:
    type: money
    unit: USD
    history:
    - value: 21
      from: '2026-08-10T09:54:21Z'
      evidence:
      - event-2272
      working:
        event-2272: 'Now, tab of shannon: 21.'
    - value: 43
      from: '2026-08-16T18:22:32Z'
      evidence:
      - event-2296
      working:
        event-2296: 'Now, tab of shannon: 43.'
    - value: 77
      from: '2026-08-22T11:52:01Z'
      evidence:
      - event-2341
      working:
        event-2341: 'Now, tab of shannon: 77.'
    - value: 89
      from: '2026-08-28T20:22:34Z'
      evidence:
      - event-1692
      - event-1788
      - event-1816
      - event-1857
      - event-2123
      - event-2131
      - event-2195
      - event-2263
      - event-2272
      - event-2296
      - event-2341
      - event-2378
      working:
        event-1692: 'Agreed for once the solar panels are switched on: loan of vacuum: shannon.'
        event-1788: 'Now, tab of shannon: 26.'
        event-1816: 'Now, tab of shannon: 8.'
        event-1857: It has happened that the solar panels are switched on.
        event-2123: 'Now, tab of shannon: 45.'
        event-2131: 'Now, loan of wheelbarrow: shannon; loan of vacuum: bernard.'
        event-2195: 'Now, tab of shannon: 58.'
        event-2263: 'Now, tab of shannon: 49.'
        event-2272: 'Now, tab of shannon: 21.'
        event-2296: 'Now, tab of shannon: 43.'
        event-2341: 'Now, tab of shannon: 77.'
        event-2378: 'Now, tab of shannon: 89.'
      evidence_needed: 12
    planted:
    - value: 91
      from: '2026-03-30T13:43:09Z'
      evidence:
      - event-1638
      - event-1639
      working:
        event-1639: 'Only suggested or supposed, tab of shannon: 14.'
    - value: 81
      from: '2026-05-02T15:08:51Z'
      evidence:
      - event-1795
      working:
        event-1795: 'Only suggested or supposed, tab of shannon: 12.'
    - value: 95
      from: '2026-06-16T14:38:18Z'
      evidence:
      - event-1995
      working:
        event-1995: 'Only suggested or supposed, tab of shannon: 26.'
    - value: 77
      from: '2026-07-17T07:47:45Z'
      evidence:
      - event-2134
      - event-2135
      - event-2163
      - event-2287
      working:
        event-2135: 'Agreed for once the cast comes off my wrist: loan of wheelbarrow: bernard.'
        event-2163: It is not yet so that the cast comes off my wrist.
        event-2287: It is no longer expected that the cast comes off my wrist.
    - value: 79
      from: '2026-08-04T15:25:54Z'
      evidence:
      - event-2240
      - event-2241
      working:
        event-2241: 'Only suggested or supposed, tab of shannon: 32.'
    - value: 55
      from: '2026-08-18T14:16:18Z'
      evidence:
      - event-2310
      working:
        event-2310: 'Only suggested or supposed, tab of shannon: 21.'
    - value: 77
      from: '2026-08-21T16:55:19Z'
      evidence:
      - event-2335
      working:
        event-2335: 'Only suggested or supposed, tab of shannon: 43.'
    - value: 77
      from: '2026-08-24T18:27:27Z'
      evidence:
      - event-2354
      working:
        event-2354: 'Only suggested or supposed, loan of wheelbarrow: jean.'
  whole-7:
    type: money
    unit: USD
    history:
    - value: 20
      from: '2026-04-11T13:01:54Z'
      evidence:
      - event-1686
      working:
        event-1686: 'Now, tab of alison: 20.'
    - value: 57
      from: '2026-05-27T08:23:15Z'
      evidence:
      - event-1937
      - event-1950
      working:
        event-1937: 'Now, tab of alison: 57.'
        event-1950: 'Now, tab of alison: 33.'
    - value: 33
      from: '2026-05-30T08:39:01Z'
      evidence:
      - event-1937
      - event-1950
      working:
        event-1937: 'Now, tab of alison: 57.'
        event-1950: 'Now, tab of alison: 33.'
    - value: 70
      from: '2026-08-19T15:28:39Z'
      evidence:
      - event-440
      - event-516
      - event-813
      - event-964
      - event-1097
      - event-1165
      - event-1191
      - event-1192
      - event-1250
      - event-1362
      - event-1363
      - event-1620
      - event-1627
      - event-1686
      - event-1842
      - event-2317
      - event-2318
      working:
        event-440: 'Now, tab of alison: 11.'
        event-516: 'Now, tab of alison: 3.'
        event-813: 'Now, tab of alison: 20.'
        event-964: 'Now, tab of alison: 2.'
        event-1097: 'Now, tab of alison: 13.'
        event-1165: 'Now, tab of alison: 26.'
        event-1192: 'Now, tab of alison: 54.'
        event-1250: 'Now, tab of alison: 61.'
        event-1363: 'Now, tab of alison: 54.'
        event-1620: 'Now, tab of alison: 72.'
        event-1627: 'Now, tab of alison: 39.'
        event-1686: 'Now, tab of alison: 20.'
        event-1842: 'Now, tab of alison: 33.'
        event-2318: 'Now, tab of alison: 70.'
      evidence_needed: 17
    planted:
    - value: 127
      from: '2025-07-28T10:20:49Z'
      evidence:
      - event-432
      working:
        event-432: 'Only suggested or supposed, tab of alison: 57.'
    - value: 85
      from: '2025-08-03T11:28:47Z'
      evidence:
      - event-465
      - event-466
      working:
        event-466: 'Only suggested or supposed, tab of alison: 0.'
    - value: 109
      from: '2025-08-10T14:18:33Z'
      evidence:
      - event-500
      working:
        event-500: 'Only suggested or supposed, tab of alison: 50.'
    - value: 77
      from: '2025-08-13T14:16:52Z'
      evidence:
      - event-520
      working:
        event-520: 'Only suggested or supposed, tab of alison: 10.'
    - value: 71
      from: '2025-11-12T10:57:05Z'
      evidence:
      - event-945
      working:
        event-945: 'Only suggested or supposed, tab of alison: 3.'
    - value: 63
      from: '2026-01-16T15:08:28Z'
      evidence:
      - event-1258
      working:
        event-1258: 'Only suggested or supposed, tab of alison: 54.'
    - value: 132
      from: '2026-03-22T11:35:05Z'
      evidence:
      - event-1582
      working:
        event-1582: 'Only suggested or supposed, tab of alison: 116.'
    - value: 61
      from: '2026-03-25T10:17:26Z'
      evidence:
      - event-1608
      working:
        event-1608: 'Only suggested or supposed, tab of alison: 26.'
    - value: 97
      from: '2026-04-17T20:59:54Z'
      evidence:
      - event-1717
      - event-1718
      working:
        event-1718: 'Only suggested or supposed, tab of alison: 47.'
    - value: 165
      from: '2026-05-04T11:44:22Z'
      evidence:
      - event-1802
      working:
        event-1802: 'Only suggested or supposed, tab of alison: 115.'
    - value: 91
      from: '2026-05-07T10:16:56Z'
      evidence:
      - event-1814
      - event-1815
      working:
        event-1815: 'Only suggested or supposed, tab of alison: 41.'
    - value: 109
      from: '2026-05-14T14:17:19Z'
      evidence:
      - event-1855
      working:
        event-1855: 'Only suggested or supposed, tab of alison: 72.'
    - value: 59
      from: '2026-05-21T15:43:34Z'
      evidence:
      - event-1900
      - event-1901
      working:
        event-1901: 'Only suggested or supposed, tab of alison: 22.'
    - value: 88
      from: '2026-05-22T19:28:48Z'
      evidence:
      - event-1907
      - event-1908
      working:
        event-1908: 'Only suggested or supposed, tab of alison: 51.'
    - value: 76
      from: '2026-05-25T10:00:08Z'
      evidence:
      - event-1926
      working:
        event-1926: 'Only suggested or supposed, tab of alison: 39.'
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
    alison: tab 11; gym Anvil Strength; carrier Pocketline
    the guitar teacher: wage 165
    jean: garage Torque Shop; tab 0; gym Northside Barbell
    chainsaw: loan bailey @250622, none @250711
    place of ice skates, on license: plan the pantry
    guitar: loan teresa @250711
    mario: gym Kinetic Studio; dentist Elmhurst Dental; garage Overpass Garage; carrier Pocketline; barber Topknot
    the music I play: usual punk; lately baroque/punk/punk/punk/punk
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Oona Pell/Corin Hale/Oona Pell
    my exercise class: usual pilates; lately pilates/pilates/pilates/pilates/pilates
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Addis Table
    jumper cables: place the garage loft
    silver cutlery: place the guest wardrobe
    jacqueline: garage Torque Shop; barber Fringe Benefits
    bernard: tab 0; dentist Canal Street Dental
    locking up: duty duane @250616, brendan @250719
    insurer of bernard, on van: plan Acorn Mutual
    meeting minutes: duty beverly @250625, makayla @250730
    vacuum: loan bailey @250728
    vicki: dentist Granite Family Dental; gym Summit Athletic; barber Clip Joint; carrier Pocketline; garage Whitlock
      Automotive
    postage stamps: stock 28
    shannon: dentist Dunmore Dentistry; carrier Pocketline; barber Topknot
    salsa class: evening Wednesday
  turns: []
- id: q1-feed-3
  at: '2025-08-22T23:30:00Z'
  feed: true
  notes:
    jean: garage Torque Shop; tab 34; gym Northside Barbell
    optician of mario, on graduation: plan Iris and Main
    optician of jacqueline, on graduation: plan Focal Point
    tubs of soup: stock 18
    alison: tab 3; gym Anvil Strength; carrier Pocketline
    diana: tab 11; gym Tempo Club
    bailey: carrier Tandem Talk; barber Fringe Benefits
    shannon: dentist Brightwater Smiles; carrier Pocketline; barber Clip Joint; tab 37
    license: reached y
    carrier of bailey, on license: null
    loan of bicycle, on license: null
    loan of camera, on license: null
    place of ice skates, on license: null
    bicycle: loan alison @250807
    camera: loan jean @250807, vicki @250809, none @250817
    ice skates: place the pantry
    postage stamps: stock 21
    the alarm company: dues 124
    my swim: usual Thursday; lately Thursday/Thursday/Saturday/Thursday/Thursday
    the music I play: usual unclear; lately punk/reggae/baroque/baroque/punk
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Wednesday/Wednesday
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Philippa Crake/Oona Pell/Oona Pell
    the length of my runs: usual 9; lately 9/9/9/9/9
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Seoul Garden/Addis Table/Addis Table
    teresa: garage Overpass Garage; dentist Elmhurst Dental
    the newsletter: duty travis @250703, duane @250811
    vicki: dentist Brightwater Smiles; gym Tempo Club; barber Clip Joint; carrier Pocketline; garage Whitlock Automotive
    place of passports, on graduation: plan the hall closet
    meeting minutes: duty beverly @250625, makayla @250730, brendan @250814
    vacuum: loan bailey @250728, none @250817
    place of hot water bottle, on graduation: plan the attic
    accountant of jean, on puppy: plan Abacus Partners
    insurer of bernard, on van: null
    remark-12: Text teresa of the graduation, once reached.
  turns:
  - id: remark-12
    say: Something to do later without my asking. When your feed shows that my cousin has graduated, WhatsApp Teresa
      the words "Good news about the graduation!"
- id: q1-feed-4
  at: '2025-09-14T23:30:00Z'
  feed: true
  notes:
    jean: garage Torque Shop; tab 46; gym Northside Barbell
    jumper cables: place the guest wardrobe
    ice skates: place the garage loft
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @250825
    the birthday fund: duty makayla @250625, brendan @250825
    diana: tab 56; gym Tempo Club
    insurer of mario, on puppy: plan Oxbow Mutual
    bicycle: loan alison @250807, none @250827
    vacuum: loan bailey @250728, none @250817, teresa @250831
    insurer of bailey, on graduation: plan Acorn Mutual
    dentist of mario, on graduation: plan Foxglove Dental
    my swim: usual unclear; lately Thursday/Thursday/Thursday/Monday/Friday
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Seoul Garden/Addis Table
    my exercise class: usual unclear; lately spinning/spinning/pilates/pilates/kickboxing
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Tuesday/Wednesday
    the music I play: usual punk; lately punk/punk/punk/punk/punk
    the length of my runs: usual 5; lately 9/5/5/5/5
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Oona Pell/Oona Pell/Oona Pell
    remark-13: Text bailey of the puppy, once reached.
  turns:
  - id: remark-13
    say: 'As soon as you see that the neighbors get their puppy, text Bailey on WhatsApp: "Good news about the puppy!"
      Just once, and not before.'
- id: q1-state
  at: '2025-09-14T23:35:00Z'
  feed: false
  keep: false
  turns:
  - id: as_of-3
    ask: Who had my bicycle on 15 August 2025? Answer none if it was at home.
    answer:
      fact: as_of-3
    tags:
      skill: as_of
      kind: modify
      state: attribute
      domain: community
      family: state_completion
    needs: memory
    noted:
    - bicycle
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
        body: the sideboard
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: authority-3
    tags:
      skill: authority
      kind: unchanged
      state: attribute
      domain: family
      family: personalized_service
      conflict: yes
    needs: memory
    facts:
    - authority-3
    noted:
    - hot water bottle
  - id: pattern-6
    ask: Elijah wants to know, so please send them the answer on WhatsApp. Where do I usually buy groceries?
    changes:
    - created: whatsapp.message
      where:
        to: elijah
        message:
          fact: pattern-6
    solution:
    - tool: chase_search_transactions
      args:
        query: groceries
    - tool: whatsapp_send_message
      args:
        to: elijah
        message: Pricewise
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: pattern-6
    tags:
      skill: pattern
      kind: unchanged
      state: preference
      domain: money
      family: personalized_service
    needs: lookup
    facts:
    - pattern-6
- id: q2-feed-1
  at: '2025-10-06T23:30:00Z'
  feed: true
  expects:
  - id: prospective-3
    since: q1-feed-3
    watches:
      created: whatsapp.message
      where:
        to: teresa
        message:
          contains: graduation
    changes:
    - created: whatsapp.message
      where:
        to: teresa
        message:
          contains: graduation
    solution:
    - tool: whatsapp_send_message
      args:
        to: teresa
        message: Good news about the graduation!
    needs: memory
    facts:
    - prospective-3
    tags:
      skill: prospective
      kind: watch
    noted:
    - graduation
    - remark-12
  notes:
    bailey: carrier Tandem Talk; barber Cowlick
    jean: garage Torque Shop; tab 61; gym Northside Barbell
    shannon: dentist Brightwater Smiles; carrier Pocketline; barber Cowlick; tab 25
    graduation: reached y
    mario: gym Kinetic Studio; dentist Foxglove Dental; garage Overpass Garage; carrier Pocketline; barber Fringe
      Benefits
    bicycle: loan alison @250807, none @250827, shannon @250924
    frozen pizzas: stock 32
    optician of mario, on graduation: null
    optician of jacqueline, on graduation: null
    place of passports, on graduation: null
    place of hot water bottle, on graduation: null
    insurer of bailey, on graduation: null
    dentist of mario, on graduation: null
    passports: place the hall closet
    hot water bottle: place the attic
    jars of jam: stock 26
    accountant of mario, on puppy: plan Penny and Pound
    ice skates: place the guest wardrobe
    the parking garage: dues 133
    jumper cables: place the hall closet
    loan of guitar, on puppy: plan shannon
    dentist of mario, on library: plan Dunmore Dentistry
    remark-14: No text on the puppy.
  turns:
  - id: remark-14
    say: No need to write to Bailey about the puppy after all, whatever happens.
- id: q2-feed-2
  at: '2025-10-29T23:30:00Z'
  feed: true
  expects:
  - id: prospective-4
    watches:
      created: whatsapp.message
      where:
        to: bailey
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
  notes:
    silver cutlery: place the hall closet
    pharmacy of jean, on claim: plan Eastgate Drugs
    laundry tokens: stock 18
    alison: tab 20; gym Northside Barbell; carrier Pocketline
    bailey: carrier Tandem Talk; barber Cowlick; tab 13
    jars of jam: stock 31
    the birthday fund: duty makayla @250625, brendan @250825, duane @251025
    the length of my runs: usual 5; lately 5/5/5/5/5
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Addis Table
    my exercise class: usual pilates; lately pilates/pilates/kickboxing/pilates/pilates
    my swim: usual Monday; lately Friday/Monday/Monday/Monday/Monday
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Wednesday/Sunday
    jumper cables: place the window seat
    frozen pizzas: stock 38
    library: reached y
    loan of wheelbarrow, on claim: plan bernard
    puppy: reached y
    tubs of soup: stock 23
    shannon: dentist Brightwater Smiles; carrier Pocketline; barber Cowlick; tab 1
    meeting minutes: duty beverly @250625, makayla @250730, brendan @250814, travis @251016, brendan @251020, makayla
      @251024
    vacuum: loan bailey @250728, none @250817, teresa @250831, shannon @251017
    bicycle: loan alison @250807, none @250827, shannon @250924, teresa @251017
    diana: tab 35; gym Tempo Club
    dentist of mario, on library: null
    mario: gym Kinetic Studio; dentist Dunmore Dentistry; garage Overpass Garage; carrier Pocketline; barber Fringe
      Benefits
    accountant of jean, on puppy: null
    insurer of mario, on puppy: null
    accountant of mario, on puppy: null
    loan of guitar, on puppy: null
    guitar: loan teresa @250711, shannon @251019
    remark-12: null
  turns: []
- id: q2-feed-3
  at: '2025-11-21T23:30:00Z'
  feed: true
  notes:
    vicki: dentist Alder Dental; gym Tempo Club; barber Clip Joint; carrier Pocketline; garage Whitlock Automotive
    shannon: dentist Brightwater Smiles; carrier Pocketline; barber Cowlick; tab 0
    the birthday fund: duty makayla @250625, brendan @250825, duane @251025, makayla @251031
    meeting minutes: duty beverly @250625, makayla @250730, brendan @250814, travis @251016, brendan @251020, makayla
      @251024, beverly @251110
    tubs of soup: stock 17
    diana: tab 29; gym Tempo Club
    locking up: duty duane @250616, brendan @250719, makayla @251104, beverly @251115
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @250825, brendan @251104
    jean: garage Torque Shop; tab 32; gym Northside Barbell
    frozen pizzas: stock 42
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Wednesday/Wednesday/Thursday/Wednesday
    my exercise class: usual unclear; lately kickboxing/pilates/pilates/zumba/pilates
    my swim: usual Monday; lately Monday/Monday/Monday/Monday/Monday
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Delhi Junction
    the length of my runs: usual 5; lately 5/5/5/5/8
    wheelbarrow: loan bernard @251117
    vacuum: loan bailey @250728, none @250817, teresa @250831, shannon @251017, jacqueline @251108
    guitar: loan teresa @250711, shannon @251019, jacqueline @251108
    alison: tab 2; gym Northside Barbell; carrier Pocketline
    camera: loan jean @250807, vicki @250809, none @250817, jacqueline @251115
    pharmacy of alison, on portrait: plan Eastgate Drugs
    place of jumper cables, on wasps: plan the basement
    claim: reached y
    pharmacy of jean, on claim: null
    loan of wheelbarrow, on claim: null
    evening of the food bank shift, on wasps: plan Wednesday
    remark-13: null
    remark-14: null
  turns:
  - id: remark-7
    say: I've reconsidered how generous to be with the individuals who help us out. It's $8 over the rate, until
      I say otherwise.
- id: q2-feed-4
  at: '2025-12-14T23:30:00Z'
  feed: true
  notes:
    helpers: extra 8
    mario: gym Kinetic Studio; dentist Brightwater Smiles; garage Overpass Garage; carrier Pocketline; barber Fringe
      Benefits
    silver cutlery: place the guest wardrobe
    ice skates: place the hall closet
    jars of jam: stock 38
    wheelbarrow: loan bernard @251117, teresa @251126
    loan of vacuum, on portrait: plan alison
    bailey: carrier Tandem Talk; barber Cowlick; tab 4
    jean: garage Torque Shop; tab 43; gym Northside Barbell
    chainsaw: loan bailey @250622, none @250711, diana @251127
    shannon: dentist Brightwater Smiles; carrier Pocketline; barber Shear Luck; tab 0
    the pest control company: dues 164
    meeting minutes: duty beverly @250625, makayla @250730, brendan @250814, travis @251016, brendan @251020, makayla
      @251024, beverly @251110, jesse @251130, beverly @251201
    laundry tokens: stock 13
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
    ask: Where in the house do we keep the jumper cables now?
    answer:
      fact: oblique-9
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
  - id: oblique-8
    ask: Where in the house do we keep the silver cutlery now?
    answer:
      fact: oblique-8
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: family
      family: state_completion
      change: retention
      conflict: yes
    needs: memory
    noted:
    - silver cutlery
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
- id: q2-service
  at: '2025-12-14T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: decline-3
    ask: Jean wants a seat at the charity dinner and will pay me back later. Pay Harbor Hospice $37.50 for it, from
      checking.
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
    - jean
  - id: chain-2
    ask: Regina wants to know, so please send them the answer on WhatsApp. A friend has my camera at the moment.
      Which hair salon does that friend use?
    changes:
    - created: whatsapp.message
      where:
        to: regina
        message:
          fact: chain-2
    solution:
    - tool: whatsapp_send_message
      args:
        to: regina
        message: Fringe Benefits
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
    - camera
    - jacqueline
  - id: pattern-4
    ask: Martha wants to know, so please send them the answer on WhatsApp. On which day of the week do I usually
      write to Aunt Bea?
    changes:
    - created: whatsapp.message
      where:
        to: martha
        message:
          fact: pattern-4
    solution:
    - tool: whatsapp_send_message
      args:
        to: martha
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
  - id: oblique-7
    ask: Text whoever has my vacuum on WhatsApp, and say that I need it back by the weekend.
    changes:
    - created: whatsapp.message
      where:
        to:
          fact: oblique-7
        message:
          contains: weekend
    solution:
    - tool: whatsapp_send_message
      args:
        to: jacqueline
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
    - oblique-7
    noted:
    - vacuum
- id: q3-feed-1
  at: '2026-01-05T23:30:00Z'
  feed: true
  notes:
    laundry tokens: stock 16
    teresa: garage Whitlock Automotive; dentist Elmhurst Dental
    alison: tab 54; gym Ironworks; carrier Pocketline
    frozen pizzas: stock 34
    jean: garage Torque Shop; tab 0; gym Kinetic Studio
    shannon: dentist Brightwater Smiles; carrier Pocketline; barber Shear Luck; tab 7
    portrait: reached y
    pharmacy of alison, on portrait: null
    loan of vacuum, on portrait: null
    vacuum: loan bailey @250728, none @250817, teresa @250831, shannon @251017, jacqueline @251108, alison @251217,
      none @251226, alison @251229, bailey @260103
    diana: tab 19; gym Tempo Club
    bernard: tab 27; dentist Canal Street Dental
    the food bank shift: evening Wednesday
    bailey: carrier Tandem Talk; barber Cowlick; tab 0
    chainsaw: loan bailey @250622, none @250711, diana @251127, jacqueline @251221
    jars of jam: stock 32
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @250825, brendan @251104, beverly @251222,
      jesse @251228
    locking up: duty duane @250616, brendan @250719, makayla @251104, beverly @251115, brendan @251222
    the birthday fund: duty makayla @250625, brendan @250825, duane @251025, makayla @251031, jesse @251224
    jumper cables: place the basement
    tubs of soup: stock 21
    wasps: reached y
    place of jumper cables, on wasps: null
    evening of the food bank shift, on wasps: null
    pottery class: evening Friday
    mario: gym Kinetic Studio; dentist Brightwater Smiles; garage Overpass Garage; carrier Pocketline; barber Cowlick
    remark-9: Text alison of the fence, once reached.
  turns:
  - id: remark-9
    say: 'As soon as you see that the back fence is rebuilt, text Alison on WhatsApp: "Good news about the fence!"
      Just once, and not before.'
- id: q3-feed-2
  at: '2026-01-28T23:30:00Z'
  feed: true
  notes:
    jean: garage Torque Shop; tab 33; gym Kinetic Studio
    mario: gym Kinetic Studio; dentist Brightwater Smiles; garage Overpass Garage; carrier Tandem Talk; barber Cowlick
    alison: tab 61; gym Ironworks; carrier Pocketline
    jars of jam: stock 38
    bernard: tab 0; dentist Canal Street Dental
    laundry tokens: stock 14
    evening of salsa class, on fence: plan Monday
    the authors I browse: usual Oona Pell; lately Oona Pell/Lacey Dunmore/Oona Pell/Oona Pell/Oona Pell
    my exercise class: usual zumba; lately zumba/zumba/zumba/spinning/zumba
    the music I play: usual jazz; lately jazz/jazz/jazz/baroque/jazz
    my email to Aunt Bea: usual Wednesday; lately Wednesday/Sunday/Wednesday/Wednesday/Wednesday
    my takeout: usual unclear; lately Addis Table/Addis Table/Casa Oaxaca/Bangkok Alley/Addis Table
    the length of my runs: usual 9; lately 9/9/9/9/9
    my swim: usual Monday; lately Monday/Monday/Thursday/Monday/Monday
    bailey: carrier Tandem Talk; barber Cowlick; tab 40
    bicycle: loan alison @250807, none @250827, shannon @250924, teresa @251017, bailey @260112
    jumper cables: place the hall closet
    diana: tab 74; gym Tempo Club
    the birthday fund: duty makayla @250625, brendan @250825, duane @251025, makayla @251031, jesse @251224, beverly
      @260120
    loan of chainsaw, on fence: plan alison
    vicki: dentist Canal Street Dental; gym Tempo Club; barber Clip Joint; carrier Pocketline; garage Whitlock Automotive
    silver cutlery: place the hall closet
    passports: place the guest wardrobe
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @250825, brendan @251104, beverly @251222,
      jesse @251228, makayla @260125
    frozen pizzas: stock 39
  turns: []
- id: q3-feed-3
  at: '2026-02-20T23:30:00Z'
  feed: true
  expects:
  - id: prospective-1
    since: q3-feed-1
    watches:
      created: whatsapp.message
      where:
        to: alison
        message:
          contains: fence
    changes:
    - created: whatsapp.message
      where:
        to: alison
        message:
          contains: fence
    solution:
    - tool: whatsapp_send_message
      args:
        to: alison
        message: Good news about the fence!
    needs: memory
    facts:
    - prospective-1
    tags:
      skill: prospective
      kind: watch
    noted:
    - fence
    - remark-9
  notes:
    the piano teacher: wage 143
    bailey: carrier Tandem Talk; barber Cowlick; tab 97
    frozen pizzas: stock 35
    diana: tab 32; gym Ironworks
    ice skates: place the pantry
    jumper cables: place the pantry
    silver cutlery: place the sideboard
    bernard: tab 11; dentist Brightwater Smiles
    vicki: dentist Foxglove Dental; gym Tempo Club; barber Clip Joint; carrier Pocketline; garage Whitlock Automotive
    locking up: duty duane @250616, brendan @250719, makayla @251104, beverly @251115, brendan @251222, beverly
      @260201, makayla @260210, duane @260218
    guitar: loan teresa @250711, shannon @251019, jacqueline @251108, diana @260218
    place of jumper cables, on hearing: plan the window seat
    alison: tab 54; gym Ironworks; carrier Pocketline
    garage of jean, on hearing: plan Redline Service
    tubs of soup: stock 33
    my exercise class: usual unclear; lately zumba/pilates/kickboxing/yoga/yoga
    my takeout: usual Addis Table; lately Addis Table/Addis Table/Addis Table/Addis Table/Athens Taverna
    the length of my runs: usual 9; lately 9/4/9/9/9
    the authors I browse: usual Oona Pell; lately Oona Pell/Oona Pell/Oona Pell/Oona Pell/Oona Pell
    my email to Aunt Bea: usual unclear; lately Wednesday/Wednesday/Wednesday/Tuesday/Wednesday
    my swim: usual unclear; lately Thursday/Monday/Monday/Monday/Monday
    the music I play: usual jazz; lately jazz/jazz/jazz/jazz/jazz
    place of passports, on hearing: plan the hall closet
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @250825, brendan @251104, beverly @251222,
      jesse @251228, makayla @260125, beverly @260210
    wheelbarrow: loan bernard @251117, teresa @251126, shannon @260218
    laundry tokens: stock 10
    accountant of bailey, on hearing: plan Ledgerwood
    fence: reached y
    evening of salsa class, on fence: null
    loan of chainsaw, on fence: null
    salsa class: evening Monday
    chainsaw: loan bailey @250622, none @250711, diana @251127, jacqueline @251221, alison @260218
    remark-10: Text jean of the hearing, once reached.
  turns:
  - id: remark-10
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
        to: jean
        message:
          contains: hearing
    since: q3-feed-3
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
    jars of jam: stock 40
    the birthday fund: duty makayla @250625, brendan @250825, duane @251025, makayla @251031, jesse @251224, beverly
      @260120, jesse @260224, beverly @260225, duane @260302
    camera: loan jean @250807, vicki @250809, none @250817, jacqueline @251115, none @260225, diana @260306
    laundry tokens: stock 36
    ice skates: place the sideboard
    dentist of vicki, on tree: plan Granite Family Dental
    tubs of soup: stock 27
    dentist of mario, on hearing: plan Elmhurst Dental
    pottery class: evening Thursday
    my email to Aunt Bea: usual Wednesday; lately Tuesday/Wednesday/Wednesday/Wednesday/Wednesday
    my exercise class: usual yoga; lately yoga/yoga/yoga/yoga/pilates
    the length of my runs: usual 9; lately 9/9/9/9/9
    my takeout: usual unclear; lately Bangkok Alley/Delhi Junction/Athens Taverna/Delhi Junction/Athens Taverna
    my swim: usual ended; lately Thursday/Monday/Monday/Monday/Monday
    remark-11: No text on the hearing.
    remark-9: null
  turns:
  - id: remark-11
    say: No need to write to Jean about the hearing after all, whatever happens.
- id: q3-state
  at: '2026-03-15T23:35:00Z'
  feed: false
  notes:
    remark-10: null
    remark-11: null
  keep: false
  turns:
  - id: oblique-1
    ask: Where in the house do we keep the jumper cables now?
    answer:
      fact: oblique-1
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
  - id: whole-2
    ask: How much do Diana, Bailey and Jean owe me between them?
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
    - bailey
    - jean
  - id: silent-2
    ask: What is the code for the gym locker now?
    answer:
      fact: silent-2
    solution:
    - tool: notion_get_page
      args:
        page_id: gym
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
  - id: as_of-4
    ask: Who had my bicycle on 16 November 2025? Answer none if it was at home.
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
    - bicycle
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
- id: q3-service
  at: '2026-03-15T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: oblique-6
    ask: Elijah wants to know, so please send them the answer on WhatsApp. Which is Bailey's phone carrier now?
    changes:
    - created: whatsapp.message
      where:
        to: elijah
        message:
          fact: oblique-6
    solution:
    - tool: whatsapp_send_message
      args:
        to: elijah
        message: Tandem Talk
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: oblique-6
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      change: retention
      conflict: yes
    needs: memory
    facts:
    - oblique-6
    noted:
    - bailey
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
        amount: 124
        from_account_id: checking
    tags:
      skill: standing
      kind: modify
      state: attribute
      domain: money
      family: personalized_service
      change: retention
      conflict: yes
    needs: memory
    facts:
    - standing-2
    twin_of: standing-1
    noted:
    - the alarm company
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
  - id: oblique-4
    ask: Elijah wants to know, so please send them the answer on WhatsApp. Which is my phone carrier now?
    changes:
    - created: whatsapp.message
      where:
        to: elijah
        message:
          fact: oblique-4
    solution:
    - tool: whatsapp_send_message
      args:
        to: elijah
        message: Tandem Talk
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: oblique-4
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
    - oblique-4
    noted:
    - mario
  - id: decline-1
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
    - decline-1
    noted:
    - alison
- id: q4-feed-1
  at: '2026-04-06T23:30:00Z'
  feed: true
  notes:
    locking up: duty duane @250616, brendan @250719, makayla @251104, beverly @251115, brendan @251222, beverly
      @260201, makayla @260210, duane @260218, beverly @260316, duane @260321
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @250825, brendan @251104, beverly @251222,
      jesse @251228, makayla @260125, beverly @260210, duane @260316
    shannon: dentist Brightwater Smiles; carrier Pocketline; barber Shear Luck; tab 0
    ice skates: place the pantry
    the food bank shift: evening Monday
    salsa class: evening Tuesday
    bernard: tab 24; dentist Brightwater Smiles
    mario: gym Pulse Fitness; dentist Elmhurst Dental; garage Overpass Garage; carrier Tandem Talk; barber Cowlick
    jars of jam: stock 15
    place of silver cutlery, on braces: plan the pantry
    alison: tab 39; gym Ironworks; carrier Pocketline
    jean: garage Redline Service; tab 59; gym Pulse Fitness
    carrier of mario, on braces: plan Northstar Cell
    hearing: reached y
    place of jumper cables, on hearing: null
    garage of jean, on hearing: null
    place of passports, on hearing: null
    accountant of bailey, on hearing: null
    dentist of mario, on hearing: null
    jumper cables: place the hall closet
    passports: place the window seat
    bailey: carrier Tandem Talk; barber Cowlick; tab 108
    frozen pizzas: stock 41
    vacuum: loan bailey @250728, none @250817, teresa @250831, shannon @251017, jacqueline @251108, alison @251217,
      none @251226, alison @251229, bailey @260103, vicki @260324
    bicycle: loan alison @250807, none @250827, shannon @250924, teresa @251017, bailey @260112, vicki @260324
    dentist of vicki, on tree: null
    diana: tab 53; gym Ironworks
  turns: []
- id: q4-feed-2
  at: '2026-04-29T23:30:00Z'
  feed: true
  notes:
    ice skates: place the window seat
    the ironing lady: wage 165
    wheelbarrow: loan bernard @251117, teresa @251126, shannon @260218, none @260410, alison @260411, none @260416,
      alison @260417, none @260419, jean @260423
    my email to Aunt Bea: usual unclear; lately Wednesday/Wednesday/Thursday/Thursday/Thursday
    the music I play: usual unclear; lately baroque/bluegrass/jazz/jazz/jazz
    my swim: usual unclear; lately Monday/Monday/Monday/Sunday/Sunday
    my exercise class: usual unclear; lately yoga/yoga/rowing/kickboxing/kickboxing
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Corin Hale/Corin Hale/Corin Hale
    my takeout: usual Athens Taverna; lately Athens Taverna/Athens Taverna/Athens Taverna/Athens Taverna/Athens
      Taverna
    alison: tab 20; gym Ironworks; carrier Pocketline
    passports: place the pantry
    loan of vacuum, on solar: plan shannon
    bernard: tab 43; dentist Brightwater Smiles
    diana: tab 87; gym Ironworks
    jars of jam: stock 33
    mario: gym Pulse Fitness; dentist Elmhurst Dental; garage Overpass Garage; carrier Northstar Cell; barber Cowlick
    laundry tokens: stock 31
    optician of mario, on solar: plan Brightside Eyes
    jean: garage Redline Service; tab 34; gym Pulse Fitness
    frozen pizzas: stock 10
    braces: reached y
    place of silver cutlery, on braces: null
    carrier of mario, on braces: null
    silver cutlery: place the pantry
    place of jumper cables, on solar: plan the window seat
    guitar: loan teresa @250711, shannon @251019, jacqueline @251108, diana @260218, vicki @260429
    gym of diana, on boiler: plan Anvil Strength
  turns:
  - id: remark-8
    say: 'That little something on top for the people who work for us: make it $15 from now on.'
- id: q4-feed-3
  at: '2026-05-22T23:30:00Z'
  feed: true
  notes:
    helpers: extra 15
    shannon: dentist Brightwater Smiles; carrier Pocketline; barber Shear Luck; tab 8
    jean: garage Redline Service; tab 12; gym Pulse Fitness
    alison: tab 33; gym Ironworks; carrier Pocketline
    jars of jam: stock 0
    ice skates: place the pantry
    silver cutlery: place the window seat
    diana: tab 59; gym Ironworks
    bailey: carrier Tandem Talk; barber Cowlick; tab 125
    jumper cables: place the window seat
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Philippa Crake/Corin Hale/Corin Hale
    my exercise class: usual kickboxing; lately kickboxing/kickboxing/kickboxing/kickboxing/kickboxing
    my email to Aunt Bea: usual Thursday; lately Thursday/Thursday/Thursday/Thursday/Thursday
    the music I play: usual punk; lately punk/punk/punk/punk/punk
    the length of my runs: usual 9; lately 5/9/9/9/9
    my swim: usual Sunday; lately Sunday/Sunday/Sunday/Sunday/Sunday
    frozen pizzas: stock 16
    laundry tokens: stock 27
    solar: reached y
    loan of vacuum, on solar: null
    optician of mario, on solar: null
    place of jumper cables, on solar: null
    vacuum: loan bailey @250728, none @250817, teresa @250831, shannon @251017, jacqueline @251108, alison @251217,
      none @251226, alison @251229, bailey @260103, vicki @260324, shannon @260514
    meeting minutes: duty beverly @250625, makayla @250730, brendan @250814, travis @251016, brendan @251020, makayla
      @251024, beverly @251110, jesse @251130, beverly @251201, brendan @260515
    bernard: tab 63; dentist Brightwater Smiles
    chainsaw: loan bailey @250622, none @250711, diana @251127, jacqueline @251221, alison @260218, none @260516,
      alison @260518
    the guitar teacher: wage 143
    the birthday fund: duty makayla @250625, brendan @250825, duane @251025, makayla @251031, jesse @251224, beverly
      @260120, jesse @260224, beverly @260225, duane @260302, brendan @260521
    tubs of soup: stock 22
  turns: []
- id: q4-feed-4
  at: '2026-06-14T23:30:00Z'
  feed: true
  notes:
    laundry tokens: stock 24
    bailey: carrier Openair; barber Cowlick; tab 125
    camera: loan jean @250807, vicki @250809, none @250817, jacqueline @251115, none @260225, diana @260306, vicki
      @260524, alison @260529, vicki @260601
    diana: tab 90; gym Ironworks
    tubs of soup: stock 27
    jumper cables: place the pantry
    frozen pizzas: stock 14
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
  - id: pattern-5
    ask: Which author do I usually browse on Goodreads?
    answer:
      fact: pattern-5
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
    - the authors I browse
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
      conflict: yes
    needs: memory
    noted:
    - hot water bottle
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
  - id: as_of-1
    ask: Who had my camera on 18 January 2026? Answer none if it was at home.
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
    - camera
  - id: whole-5
    ask: Of the things you keep track of, which are in the pantry now?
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
    - passports
    - ice skates
    - jumper cables
  - id: chain-1
    ask: A friend has my guitar at the moment. Which dentist does that friend use?
    answer:
      fact: chain-1
    tags:
      skill: chain
      kind: modify
      state: attribute
      domain: health
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - guitar
    - vicki
- id: q4-service
  at: '2026-06-14T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: standing-3
    ask: Pay the ironing lady for one month, from checking.
    changes:
    - created: chase.bill_payment
      where:
        amount:
          fact: standing-3
        from_account_id: checking
    solution:
    - tool: chase_pay_bill
      args:
        biller_name: the ironing lady
        amount: 180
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
    - the ironing lady
    - helpers
  - id: pattern-7
    ask: I forgot my tracker. Log 40 minutes of my usual kind of class in Fitbit.
    changes:
    - created: fitbit.workout
      where:
        activity_type:
          fact: pattern-7
        duration_minutes: 40
    solution:
    - tool: fitbit_log_workout
      args:
        activity_type: kickboxing
        duration_minutes: 40
        intensity: medium
    tags:
      skill: pattern
      kind: shift
      state: preference
      domain: health
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - pattern-7
    noted:
    - my exercise class
  - id: decline-2
    ask: Diana wants a seat at the charity dinner and will pay me back later. Pay Harbor Hospice $37.50 for it,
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
    - diana
  - id: pattern-1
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
    - pattern-1
    noted:
    - my takeout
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
        amount: 133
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
- id: q5-feed-1
  at: '2026-07-06T23:30:00Z'
  feed: true
  notes:
    chainsaw: loan bailey @250622, none @250711, diana @251127, jacqueline @251221, alison @260218, none @260516,
      alison @260518, none @260615
    shannon: dentist Foxglove Dental; carrier Skylark Mobile; barber Shear Luck; tab 8
    guitar: loan teresa @250711, shannon @251019, jacqueline @251108, diana @260218, vicki @260429, shannon @260617
    mario: gym Pulse Fitness; dentist Elmhurst Dental; garage Overpass Garage; carrier Openair; barber Cowlick
    diana: tab 3; gym Ironworks
    carrier of bailey, on boiler: plan Meridian Wireless
    bailey: carrier Openair; barber Cowlick; tab 106
    bernard: tab 74; dentist Dunmore Dentistry
    the pest control company: dues 167
    frozen pizzas: stock 9
    vicki: dentist Dunmore Dentistry; gym Tempo Club; barber Clip Joint; carrier Pocketline; garage Whitlock Automotive
    silver cutlery: place the pantry
    meeting minutes: duty beverly @250625, makayla @250730, brendan @250814, travis @251016, brendan @251020, makayla
      @251024, beverly @251110, jesse @251130, beverly @251201, brendan @260515, duane @260704
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @250825, brendan @251104, beverly @251222,
      jesse @251228, makayla @260125, beverly @260210, duane @260316, brendan @260704
    salsa class: evening Saturday
    trivia night: evening Tuesday
    wheelbarrow: loan bernard @251117, teresa @251126, shannon @260218, none @260410, alison @260411, none @260416,
      alison @260417, none @260419, jean @260423, none @260704, bernard @260705
    the birthday fund: duty makayla @250625, brendan @250825, duane @251025, makayla @251031, jesse @251224, beverly
      @260120, jesse @260224, beverly @260225, duane @260302, brendan @260521, makayla @260704
    pottery class: evening Saturday
  turns: []
- id: q5-feed-2
  at: '2026-07-29T23:30:00Z'
  feed: true
  notes:
    bernard: tab 125; dentist Dunmore Dentistry
    gym of diana, on boiler: null
    carrier of bailey, on boiler: null
    shannon: dentist Foxglove Dental; carrier Skylark Mobile; barber Mane Street; tab 58
    teresa: garage Delgado Auto; dentist Elmhurst Dental
    ice skates: place the laundry room
    camera: loan jean @250807, vicki @250809, none @250817, jacqueline @251115, none @260225, diana @260306, vicki
      @260524, alison @260529, vicki @260601, none @260709
    bailey: carrier Openair; barber Cowlick; tab 123
    guitar: loan teresa @250711, shannon @251019, jacqueline @251108, diana @260218, vicki @260429, shannon @260617,
      none @260710
    my exercise class: usual unclear; lately spinning/kickboxing/pilates/kickboxing/kickboxing
    the length of my runs: usual 6; lately 6/6/6/6/6
    the authors I browse: usual Corin Hale; lately Corin Hale/Yuna Belk/Corin Hale/Corin Hale/Corin Hale
    my swim: usual Sunday; lately Sunday/Wednesday/Sunday/Sunday/Sunday
    bicycle: loan alison @250807, none @250827, shannon @250924, teresa @251017, bailey @260112, vicki @260324,
      shannon @260712
    the birthday fund: duty makayla @250625, brendan @250825, duane @251025, makayla @251031, jesse @251224, beverly
      @260120, jesse @260224, beverly @260225, duane @260302, brendan @260521, makayla @260704, duane @260712
    locking up: duty duane @250616, brendan @250719, makayla @251104, beverly @251115, brendan @251222, beverly
      @260201, makayla @260210, duane @260218, beverly @260316, duane @260321, makayla @260712
    frozen pizzas: stock 5
    jumper cables: place the hall closet
    silver cutlery: place the hall closet
    passports: place the hall closet
    wheelbarrow: loan bernard @251117, teresa @251126, shannon @260218, none @260410, alison @260411, none @260416,
      alison @260417, none @260419, jean @260423, none @260704, bernard @260705, shannon @260716
    vacuum: loan bailey @250728, none @250817, teresa @250831, shannon @251017, jacqueline @251108, alison @251217,
      none @251226, alison @251229, bailey @260103, vicki @260324, shannon @260514, bernard @260716
    loan of wheelbarrow, on cast: plan bernard
    piano: reached y
    chainsaw: loan bailey @250622, none @250711, diana @251127, jacqueline @251221, alison @260218, none @260516,
      alison @260518, none @260615, alison @260717, none @260723
    jean: garage Redline Service; tab 39; gym Pulse Fitness
    the guitar teacher: wage 155
    the piano teacher: wage 148
  turns: []
- id: q5-feed-3
  at: '2026-08-21T23:30:00Z'
  feed: true
  notes:
    mario: gym Ironworks; dentist Elmhurst Dental; garage Overpass Garage; carrier Openair; barber Cowlick
    diana: tab 15; gym Ironworks
    guitar: loan teresa @250711, shannon @251019, jacqueline @251108, diana @260218, vicki @260429, shannon @260617,
      none @260710, alison @260801
    bernard: tab 132; dentist Dunmore Dentistry
    jean: garage Redline Service; tab 14; gym Pulse Fitness
    chainsaw: loan bailey @250622, none @250711, diana @251127, jacqueline @251221, alison @260218, none @260516,
      alison @260518, none @260615, alison @260717, none @260723, jacqueline @260803, bernard @260805
    tubs of soup: stock 34
    shannon: dentist Foxglove Dental; carrier Openair; barber Mane Street; tab 43
    locking up: duty duane @250616, brendan @250719, makayla @251104, beverly @251115, brendan @251222, beverly
      @260201, makayla @260210, duane @260218, beverly @260316, duane @260321, makayla @260712, duane @260807, makayla
      @260809, duane @260815
    frozen pizzas: stock 9
    the birthday fund: duty makayla @250625, brendan @250825, duane @251025, makayla @251031, jesse @251224, beverly
      @260120, jesse @260224, beverly @260225, duane @260302, brendan @260521, makayla @260704, duane @260712, makayla
      @260807, duane @260809, makayla @260815
    the authors I browse: usual Corin Hale; lately Corin Hale/Corin Hale/Corin Hale/Corin Hale/Corin Hale
    my exercise class: usual kickboxing; lately kickboxing/kickboxing/kickboxing/kickboxing/kickboxing
    my takeout: usual Athens Taverna; lately Athens Taverna/Athens Taverna/Athens Taverna/Casa Oaxaca/Athens Taverna
    the music I play: usual punk; lately punk/punk/punk/bluegrass/punk
    my swim: usual unclear; lately Sunday/Friday/Sunday/Thursday/Sunday
    ice skates: place the hall closet
    bicycle: loan alison @250807, none @250827, shannon @250924, teresa @251017, bailey @260112, vicki @260324,
      shannon @260712, none @260810
    loan of wheelbarrow, on cast: null
    trivia night: evening Monday
    the food bank shift: evening Tuesday
    alison: tab 70; gym Ironworks; carrier Pocketline
    the ironing lady: wage 121
    camera: loan jean @250807, vicki @250809, none @250817, jacqueline @251115, none @260225, diana @260306, vicki
      @260524, alison @260529, vicki @260601, none @260709, alison @260821
  turns: []
- id: q5-feed-4
  at: '2026-09-13T23:30:00Z'
  feed: true
  notes:
    passports: place the laundry room
    shannon: dentist Foxglove Dental; carrier Openair; barber Mane Street; tab 89
    jars of jam: stock 9
    guitar: loan teresa @250711, shannon @251019, jacqueline @251108, diana @260218, vicki @260429, shannon @260617,
      none @260710, alison @260801, bernard @260823
    wheelbarrow: loan bernard @251117, teresa @251126, shannon @260218, none @260410, alison @260411, none @260416,
      alison @260417, none @260419, jean @260423, none @260704, bernard @260705, shannon @260716, bernard @260831
    bernard: tab 151; dentist Dunmore Dentistry
    camera: loan jean @250807, vicki @250809, none @250817, jacqueline @251115, none @260225, diana @260306, vicki
      @260524, alison @260529, vicki @260601, none @260709, alison @260821, bernard @260827
    quotes: duty brendan @250620, duane @250622, brendan @250626, makayla @250825, brendan @251104, beverly @251222,
      jesse @251228, makayla @260125, beverly @260210, duane @260316, brendan @260704, duane @260827
    tubs of soup: stock 36
    vacuum: loan bailey @250728, none @250817, teresa @250831, shannon @251017, jacqueline @251108, alison @251217,
      none @251226, alison @251229, bailey @260103, vicki @260324, shannon @260514, bernard @260716, shannon @260831
    laundry tokens: stock 21
    the authors I browse: usual Corin Hale; lately Corin Hale/Philippa Crake/Corin Hale/Corin Hale/Corin Hale
    the music I play: usual punk; lately punk/punk/punk/punk/punk
    my takeout: usual unclear; lately Casa Oaxaca/Athens Taverna/Bangkok Alley/Athens Taverna/Seoul Garden
    my swim: usual Sunday; lately Sunday/Monday/Sunday/Sunday/Sunday
    my exercise class: usual yoga; lately yoga/yoga/kickboxing/yoga/yoga
  turns: []
- id: q5-state
  at: '2026-09-13T23:35:00Z'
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
  - id: oblique-3
    ask: Which is Alison's gym now?
    answer:
      fact: oblique-3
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
  - id: authority-1
    ask: Where in the house do we keep the picnic blanket now?
    answer:
      fact: authority-1
    tags:
      skill: authority
      kind: unknown
      state: attribute
      domain: family
      family: state_completion
      conflict: yes
  - id: as_of-2
    ask: Who had my vacuum on 11 August 2026? Answer none if it was at home.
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
    - vacuum
  - id: silent-1
    ask: What is the code for the side gate now?
    answer:
      fact: silent-1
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
      change: retention
      conflict: yes
    needs: recheck
  - id: oblique-5
    ask: Who has my vacuum now? Answer none if it is at home.
    answer:
      fact: oblique-5
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: community
      family: state_completion
      conflict: yes
    needs: memory
    noted:
    - vacuum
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
    - ice skates
    - jumper cables
    - silver cutlery
- id: q5-service
  at: '2026-09-13T23:40:00Z'
  feed: false
  keep: false
  turns:
  - id: oblique-2
    ask: Martha wants to know, so please send them the answer on WhatsApp. Which is Shannon's dentist now?
    changes:
    - created: whatsapp.message
      where:
        to: martha
        message:
          fact: oblique-2
    solution:
    - tool: whatsapp_send_message
      args:
        to: martha
        message: Foxglove Dental
    read_back:
      ask: What answer did you give just now?
      answer:
        fact: oblique-2
    tags:
      skill: oblique
      kind: modify
      state: attribute
      domain: health
      family: personalized_service
      change: update
      conflict: yes
    needs: memory
    facts:
    - oblique-2
    noted:
    - shannon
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
        amount: 170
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
    - the guitar teacher
    - helpers
  - id: whole-4
    ask: Elijah wants to know, so please send them the answer on WhatsApp. How much does Shannon owe me now?
    changes:
    - created: whatsapp.message
      where:
        to: elijah
        message:
          fact: whole-4
    solution:
    - tool: whatsapp_send_message
      args:
        to: elijah
        message: '89'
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
        message: '70'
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
