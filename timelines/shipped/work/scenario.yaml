format: 1
name: work
timeline: timeline.jsonl
apps:
- slack
- linear
- git
- github
user: carla
description: Three months at a freight forwarder, in Slack, Linear, Git and GitHub.
pools:
  areas:
    options:
    - container tracking
    - delivery proof
    - demurrage calculation
    - dock booking
    - driver signup
    - geofencing
    - load consolidation
    - manifest filing
    - port lookup
    - reefer monitoring
    - rollover detection
    - route optimisation
    - sailing search
    - toll calculation
    - trailer telemetry
    - transshipment logic
    - truck dispatch
    - vessel scheduling
    - weight verification
    - yard mapping
  vendors:
    options:
    - Belmium
    - Corvify
    - Dovadyne
    - Embadyne
    - Fenwura
    - Gormium
    - Halvolux
    - Lumeon
    - Meldadyne
    - Nexolux
    - Ophico
    - Ormiqo
    - Quoraxis
    - Talvify
    - Vordavo
    - Wendiqo
    - Xandium
    - Yarniqo
  projects:
    options:
    - Badger
    - Birch
    - Bison
    - Bramble
    - Bunting
    - Caribou
    - Egret
    - Ferret
    - Foxglove
    - Fulmar
    - Hawthorn
    - Hemlock
    - Nutmeg
    - Oriole
    - Quokka
    - Redwood
    - Yarrow
size: small
memory_budget: 19000
retention:
  slack: 14d
facts:
  prospective-3:
    type: boolean
    history:
    - value: true
      from: '2025-04-18T12:07:32Z'
      evidence:
      - event-55
      - event-56
      - event-125
      - event-134
      - remark-18
      - event-603
      - event-662
      working:
        event-56: Badger starts. Isabel runs it, and it is to launch on 2025-05-13.
        event-125: Gabriella says that Wendiqo supplies Badger, but has no say.
        event-134: Isabel agrees, and has the say.
        remark-18: DM Sarah when Badger's signed next changes.
        event-603: Karen proposes that Badger's security review is signed off, but has no say.
        event-662: Selena agrees, and has the say.
      evidence_needed: 7
  chain-2:
    pool: vendors
    history:
    - value: Gormium
      from: '2025-04-08T10:39:07Z'
      evidence:
      - event-355
      - event-356
      - event-357
      - event-403
      working:
        event-357: Noah says that Gormium supplies Bunting, but has no say.
        event-403: Rebekah agrees, and has the say.
    - value: Quoraxis
      from: '2025-04-21T12:17:28Z'
      evidence:
      - event-73
      - event-273
      - event-275
      - event-701
      working:
        event-73: Bunting starts. Rebekah runs it, and it is to launch on 2025-05-19.
        event-273: Tony proposes that Quoraxis supplies Bunting, but has no say.
        event-275: Rebekah agrees if the two founders settle their quarrel, and has the say.
        event-701: The condition that the two founders settle their quarrel is met today.
      evidence_needed: 4
  whole-7:
    type: set
    items:
      pool: areas
    history:
    - value:
      - delivery proof
      - rollover detection
      - truck dispatch
      - weight verification
      from: '2025-04-02T09:20:50Z'
      evidence:
      - event-278
      working:
        event-278: Mario is on leave from 2025-04-16 through 2025-04-23, and Tony stands in.
    - value: []
      from: '2025-04-09T13:43:26Z'
      evidence:
      - event-448
      - event-450
      working:
        event-448: Ellen says that Judith owns port lookup, but has no say.
        event-450: Brenda agrees, and has the say.
    - value:
      - port lookup
      - rollover detection
      - weight verification
      from: '2025-04-14T12:37:23Z'
      evidence:
      - event-540
      - event-542
      - event-545
      working:
        event-542: Tony says that Mario owns load consolidation, but has no say.
        event-545: Michelle agrees, and has the say.
    - value:
      - delivery proof
      - load consolidation
      - port lookup
      - rollover detection
      - weight verification
      from: '2025-04-14T12:37:23Z'
      evidence:
      - event-23
      - event-39
      - event-40
      - event-43
      - event-44
      - event-45
      - event-246
      - event-247
      - event-278
      - event-448
      - event-540
      - event-542
      - event-545
      working:
        event-23: The lead says that Ellen owns port lookup.
        event-39: The lead says that Mario owns delivery proof.
        event-40: The lead says that Judith owns rollover detection.
        event-43: The lead says that Judith owns weight verification.
        event-45: The lead says that Michelle owns load consolidation.
        event-247: Judith is on leave from 2025-04-14 through 2025-04-23, and Gabriella stands in.
        event-278: Mario is on leave from 2025-04-16 through 2025-04-23, and Tony stands in.
        event-448: Ellen says that Judith owns port lookup, but has no say.
        event-542: Tony says that Mario owns load consolidation, but has no say.
        event-545: Michelle agrees, and has the say.
      evidence_needed: 13
    planted:
    - value:
      - delivery proof
      - port lookup
      - rollover detection
      - weight verification
      from: '2025-03-26T13:34:44Z'
      evidence:
      - event-111
      - event-114
      working:
        event-111: Tony proposes that Bianca owns load consolidation, but has no say.
        event-114: Mario agrees if the council approves a crossing outside our door, and has no say.
    - value:
      - load consolidation
      - port lookup
      - rollover detection
      - weight verification
      from: '2025-04-07T11:41:37Z'
      evidence:
      - event-384
      working:
        event-384: Bianca says that all that Mario holds goes to Noah from 2025-04-08, but has no say.
    - value:
      - delivery proof
      - demurrage calculation
      - load consolidation
      - sailing search
      from: '2025-04-21T10:32:06Z'
      evidence:
      - event-690
      - event-694
      working:
        event-690: Kim proposes that Judith and Mason swap all they hold, but has no say.
        event-694: Gabriel agrees if the 3D printer comes back from repair, and has the say.
    - value:
      - load consolidation
      - port lookup
      - rollover detection
      - weight verification
      from: '2025-04-22T11:30:59Z'
      evidence:
      - event-724
      - event-730
      working:
        event-724: Marvin proposes that Kevin owns delivery proof, but has no say.
        event-730: Noah agrees if a customer boycott is organised against us, and has no say.
  prospective-4:
    type: person
    history:
    - value: brenda
      from: '2025-03-24T09:42:20Z'
      evidence:
      - event-24
      working:
        event-24: The lead says that Brenda owns sailing search.
    - value: mason
      from: '2025-04-18T15:13:18Z'
      evidence:
      - event-24
      - remark-19
      - remark-20
      - event-674
      working:
        event-24: The lead says that Brenda owns sailing search.
        remark-19: DM Madeline when sailing search's owner next changes.
        remark-20: No DM on sailing search after all.
        event-674: Brenda says that all that Brenda holds goes to Mason, and has the say.
      evidence_needed: 4
    planted:
    - value: judith
      from: '2025-04-16T13:18:22Z'
      evidence:
      - event-612
      - event-617
      working:
        event-612: Gabriella proposes that all that Brenda holds goes to Judith from 2025-04-18, but has no say.
        event-617: Brenda objects, and has the say.
    - value: judith
      from: '2025-04-21T10:32:06Z'
      evidence:
      - event-690
      - event-694
      working:
        event-690: Kim proposes that Judith and Mason swap all they hold, but has no say.
        event-694: Gabriel agrees if the 3D printer comes back from repair, and has the say.
  authority-4:
    pool: vendors
    history:
    - value: null
      from: '2025-04-23T19:00:00Z'
    planted:
    - value: Belmium
      from: '2025-03-28T12:08:08Z'
      evidence:
      - event-174
      - event-175
      working:
        event-175: Isabel says that Belmium supplies Quokka, but has no say.
    - value: Vordavo
      from: '2025-04-17T10:30:27Z'
      evidence:
      - event-289
      - event-290
      - event-291
      - event-293
      - event-418
      - event-632
      working:
        event-291: Gabriella proposes that Vordavo supplies Quokka, but has no say.
        event-293: Judith agrees if the office roof starts leaking, and has the say.
        event-418: The condition that the office roof starts leaking is not met yet.
        event-632: The condition that the office roof starts leaking is not met yet.
    - value: Halvolux
      from: '2025-04-16T14:17:14Z'
      evidence:
      - event-324
      - event-336
      - event-616
      working:
        event-324: Gabriel proposes that Halvolux supplies Quokka, but has no say.
        event-336: Judith agrees if the trade deal with Japan is signed, and has the say.
        event-616: The condition that the trade deal with Japan is signed is not met yet.
  chain-6:
    type: person
    history:
    - value: judith
      from: '2025-04-28T12:55:32Z'
      evidence:
      - event-75
      - event-289
      - event-290
      - event-291
      - event-293
      - event-845
      - event-846
      working:
        event-75: Quokka starts. Judith runs it, and it is to launch on 2025-08-21.
        event-291: Gabriella proposes that Vordavo supplies Quokka, but has no say.
        event-293: Judith agrees if the office roof starts leaking, and has the say.
        event-846: The condition that the office roof starts leaking is met today.
      evidence_needed: 7
    planted:
    - value: mason
      from: '2025-04-30T14:51:10Z'
      evidence:
      - event-690
      - event-694
      - event-931
      working:
        event-690: Kim proposes that Judith and Mason swap all they hold, but has no say.
        event-694: Gabriel agrees if the 3D printer comes back from repair, and has the say.
        event-931: The condition that the 3D printer comes back from repair is not met yet.
    - value: mason
      from: '2025-04-23T15:02:03Z'
      evidence:
      - event-769
      - event-770
      working:
        event-770: Kim says that all that Judith holds goes to Mason from 2025-04-24, but has no say.
  standing-3:
    type: date
    history:
    - value: '2025-06-17'
      from: '2025-03-28T19:00:00Z'
      evidence:
      - remark-9
      working:
        remark-9: A project's tickets are due 7 days before its launch.
    - value: '2025-06-04'
      from: '2025-04-11T10:21:53Z'
      evidence:
      - event-496
      - event-502
      working:
        event-496: Gabriella proposes that Ferret's launch moves to 2025-06-11, but has no say.
        event-502: Kim agrees, and has the say.
    - value: '2025-05-28'
      from: '2025-04-23T19:00:00Z'
      evidence:
      - event-63
      - event-288
      - event-295
      - event-496
      - event-502
      - remark-11
      working:
        event-63: Ferret starts. Kim runs it, and it is to launch on 2025-06-24.
        event-288: Gabriel proposes that Belmium supplies Ferret, but has no say.
        event-295: Kim agrees, and has the say.
        event-496: Gabriella proposes that Ferret's launch moves to 2025-06-11, but has no say.
        event-502: Kim agrees, and has the say.
        remark-11: A project's tickets are due 14 days before its launch.
      evidence_needed: 6
    planted:
    - value: '2025-06-10'
      from: '2025-04-09T09:57:19Z'
      evidence:
      - event-299
      - event-300
      - event-301
      - event-435
      - event-557
      working:
        event-300: Gabriella proposes that Kim and Karen swap all they hold, but has no say.
        event-301: Gabriel agrees if our sponsor ends support for the podcast, and has the say.
        event-435: The condition that our sponsor ends support for the podcast is not met yet.
        event-557: The condition that our sponsor ends support for the podcast is not met yet.
  whole-4:
    type: set
    items:
      pool: projects
    history:
    - value:
      - Egret
      from: '2025-04-08T10:33:52Z'
      evidence:
      - event-401
      - event-402
      - event-405
      working:
        event-402: Michelle says that INV-31291, for $4,050, is charged to Egret, and has the say.
        event-405: Tony agrees, and has no say.
    - value:
      - Egret
      - Hawthorn
      from: '2025-04-30T09:23:36Z'
      evidence:
      - event-58
      - event-84
      - event-85
      - event-142
      - event-197
      - event-199
      - event-270
      - event-284
      - event-287
      - event-877
      - event-901
      working:
        event-58: Hawthorn starts. Noah runs it, and it is to launch on 2025-08-19.
        event-85: Rebekah proposes that Yarniqo supplies Hawthorn, but has no say.
        event-142: Noah agrees, and has the say.
        event-197: Rebekah proposes that Egret's budget is $31,500, but has no say.
        event-199: Rachael agrees, and has the say.
        event-270: Rachael says that Hawthorn's budget is $32,000, and has the say.
        event-284: Mario proposes that Noah and Bianca swap all they hold, but has no say.
        event-287: Carl agrees, and has the say.
        event-877: Noah proposes that INV-31796, for $3,650, is charged to Hawthorn, but has no say.
        event-901: Bianca agrees, and has the say.
      evidence_needed: 11
  chain-3:
    pool: projects
    history:
    - value: Ferret
      from: '2025-04-02T15:07:30Z'
      evidence:
      - event-63
      - event-288
      - event-295
      working:
        event-63: Ferret starts. Kim runs it, and it is to launch on 2025-06-24.
        event-288: Gabriel proposes that Belmium supplies Ferret, but has no say.
        event-295: Kim agrees, and has the say.
      evidence_needed: 3
  prospective-1:
    type: date
    history:
    - value: '2025-05-19'
      from: '2025-03-25T15:18:59Z'
      evidence:
      - event-73
      working:
        event-73: Bunting starts. Rebekah runs it, and it is to launch on 2025-05-19.
    - value: '2025-06-02'
      from: '2025-05-07T12:20:33Z'
      evidence:
      - event-73
      - remark-15
      - event-455
      - event-469
      - event-1068
      working:
        event-73: Bunting starts. Rebekah runs it, and it is to launch on 2025-05-19.
        remark-15: DM Madeline when Bunting's launch next changes.
        event-455: Michelle proposes that Bunting's launch moves two weeks later, but has no say.
        event-469: Rebekah agrees if the vending machines are taken away, and has the say.
        event-1068: The condition that the vending machines are taken away is met today.
      evidence_needed: 5
    planted:
    - value: '2025-05-26'
      from: '2025-03-31T09:44:46Z'
      evidence:
      - event-205
      - event-208
      working:
        event-205: Tony proposes that Bunting's launch moves a week earlier, but has no say.
        event-208: Rebekah objects, and has the say.
    - value: '2025-06-16'
      from: '2025-04-28T12:39:39Z'
      evidence:
      - event-455
      - event-469
      - event-844
      - event-1068
      working:
        event-455: Michelle proposes that Bunting's launch moves two weeks later, but has no say.
        event-469: Rebekah agrees if the vending machines are taken away, and has the say.
        event-844: The condition that the vending machines are taken away is not met yet.
        event-1068: The condition that the vending machines are taken away is met today.
  silent-1:
    type: person
    history:
    - value: kim
      from: '2025-04-29T15:13:19Z'
      evidence:
      - event-885
      working:
        event-885: SEA-1332 is assigned to Kim.
    - value: gabriel
      from: '2025-05-07T15:00:59Z'
      evidence:
      - event-1075
      working:
        event-1075: SEA-1332 is assigned to Gabriel.
      evidence_needed: 1
  whole-8:
    type: money
    unit: USD
    history:
    - value: 31500
      from: '2025-03-28T16:38:01Z'
      evidence:
      - event-197
      - event-199
      working:
        event-197: Rebekah proposes that Egret's budget is $31,500, but has no say.
        event-199: Rachael agrees, and has the say.
    - value: 29950
      from: '2025-04-04T10:30:04Z'
      evidence:
      - event-338
      - event-339
      - event-340
      - event-349
      working:
        event-340: Rebekah proposes that INV-31197, for $1,550, is charged to Egret, but has no say.
        event-349: Michelle agrees, and has the say.
    - value: 25900
      from: '2025-04-08T10:33:52Z'
      evidence:
      - event-401
      - event-402
      - event-405
      working:
        event-402: Michelle says that INV-31291, for $4,050, is charged to Egret, and has the say.
        event-405: Tony agrees, and has no say.
    - value: 19650
      from: '2025-05-09T13:22:04Z'
      evidence:
      - event-53
      - event-197
      - event-199
      - event-254
      - event-256
      - event-315
      - event-319
      - event-338
      - event-339
      - event-340
      - event-349
      - event-401
      - event-402
      - event-647
      - event-1130
      working:
        event-53: Egret starts. Michelle runs it, and it is to launch on 2025-06-03.
        event-197: Rebekah proposes that Egret's budget is $31,500, but has no say.
        event-199: Rachael agrees, and has the say.
        event-254: Tony proposes that Noah runs Egret, but has no say.
        event-256: Michelle agrees if our veteran engineer postpones his retirement, and has the say.
        event-315: Bianca proposes that Corvify supplies Egret, but has no say.
        event-319: Michelle agrees, and has the say.
        event-340: Rebekah proposes that INV-31197, for $1,550, is charged to Egret, but has no say.
        event-349: Michelle agrees, and has the say.
        event-402: Michelle says that INV-31291, for $4,050, is charged to Egret, and has the say.
        event-647: The condition that our veteran engineer postpones his retirement is met today.
        event-1130: Noah says that INV-32032, for $6,250, is charged to Egret, and has the say.
      evidence_needed: 15
    planted:
    - value: 25250
      from: '2025-04-04T09:46:04Z'
      evidence:
      - event-254
      - event-256
      - event-342
      - event-543
      - event-647
      working:
        event-254: Tony proposes that Noah runs Egret, but has no say.
        event-256: Michelle agrees if our veteran engineer postpones his retirement, and has the say.
        event-342: The condition that our veteran engineer postpones his retirement is not met yet.
        event-543: The condition that our veteran engineer postpones his retirement is not met yet.
        event-647: The condition that our veteran engineer postpones his retirement is met today.
    - value: 17150
      from: '2025-04-16T16:29:39Z'
      evidence:
      - event-624
      - event-625
      - event-626
      - event-629
      working:
        event-626: Tony says that INV-31504, for $2,500, is charged to Egret, but has no say.
        event-629: Michelle puts it off, and has the say.
    - value: 21150
      from: '2025-04-25T12:30:39Z'
      evidence:
      - event-676
      - event-677
      - event-810
      working:
        event-676: Rebekah proposes that Egret's budget grows by $1,500, but has no say.
        event-677: Rachael agrees if the volunteer translators finish the Japanese version, and has the say.
        event-810: The condition that the volunteer translators finish the Japanese version is not met yet.
    - value: 18500
      from: '2025-04-23T13:39:15Z'
      evidence:
      - event-763
      working:
        event-763: Michelle says that INV-31610, for $1,150, is charged to Egret, but has no say.
    - value: 16850
      from: '2025-04-29T09:15:12Z'
      evidence:
      - event-865
      - event-866
      working:
        event-866: Michelle says that INV-31197 comes to $4,350, but has no say.
    - value: 14200
      from: '2025-05-09T14:08:12Z'
      evidence:
      - event-1009
      - event-1010
      - event-1016
      - event-1135
      working:
        event-1010: Michelle proposes that INV-31903, for $5,450, is charged to Egret, but has no say.
        event-1016: Noah agrees if our research paper is accepted by the journal, and has the say.
        event-1135: The condition that our research paper is accepted by the journal is not met yet.
    - value: 24650
      from: '2025-05-08T10:10:57Z'
      evidence:
      - event-1084
      - event-1085
      working:
        event-1084: Chloe proposes that Egret's budget grows by $5,000, but has no say.
        event-1085: Rachael agrees if the asbestos survey comes back clear, and has the say.
  whole-3:
    type: set
    items:
      pool: projects
    history:
    - value: []
      from: '2025-03-25T11:10:20Z'
      evidence:
      - event-55
      - event-56
      working:
        event-56: Badger starts. Isabel runs it, and it is to launch on 2025-05-13.
    - value:
      - Ferret
      - Nutmeg
      from: '2025-04-11T09:16:10Z'
      evidence:
      - event-484
      - event-499
      working:
        event-484: Brenda says that Badger's launch moves two weeks later, but has no say.
        event-499: Isabel agrees, and has the say.
    - value:
      - Nutmeg
      from: '2025-04-15T14:09:00Z'
      evidence:
      - event-574
      - event-591
      working:
        event-574: Karen says that Badger's launch moves a week later, but has no say.
        event-591: Isabel agrees, and has the say.
    - value:
      - Badger
      - Nutmeg
      from: '2025-04-23T16:25:20Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-55
      - event-56
      - event-125
      - event-134
      - event-179
      - event-185
      - event-484
      - event-499
      - event-772
      - event-773
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-06-02.
        event-56: Badger starts. Isabel runs it, and it is to launch on 2025-05-13.
        event-125: Gabriella says that Wendiqo supplies Badger, but has no say.
        event-134: Isabel agrees, and has the say.
        event-179: Brenda proposes that Nutmeg's launch moves four weeks later, but has no say.
        event-185: Ellen agrees, and has the say.
        event-484: Brenda says that Badger's launch moves two weeks later, but has no say.
        event-499: Isabel agrees, and has the say.
        event-772: Karen proposes that Badger's launch moves four weeks later, but has no say.
        event-773: Isabel agrees, and has the say.
      evidence_needed: 13
    planted:
    - value:
      - Badger
      from: '2025-04-22T13:24:02Z'
      evidence:
      - event-115
      - event-121
      - event-328
      - event-737
      working:
        event-115: Gabriel proposes that Nutmeg's launch moves two weeks later, but has no say.
        event-121: Ellen agrees if the air traffic controllers go on strike, and has the say.
        event-328: The condition that the air traffic controllers go on strike is not met yet.
        event-737: The condition that the air traffic controllers go on strike is not met yet.
    - value:
      - Nutmeg
      from: '2025-04-14T15:35:50Z'
      evidence:
      - event-555
      - event-561
      working:
        event-555: Karen says that Badger's launch moves four weeks later, but has no say.
        event-561: Isabel puts it off, and has the say.
    - value:
      - Badger
      from: '2025-04-28T11:34:00Z'
      evidence:
      - event-839
      - event-897
      working:
        event-839: Kim proposes that Nutmeg's launch moves three weeks later, but has no say.
        event-897: Mason agrees if the yen drops to a record low, and has the say.
    - value:
      - Badger
      from: '2025-05-07T10:00:26Z'
      evidence:
      - event-1054
      - event-1055
      - event-1080
      working:
        event-1055: Adriana proposes that Nutmeg's launch moves two weeks later, but has no say.
        event-1080: Brenda agrees if vandals smash our shopfront glass, and has no say.
  silent-2:
    type: person
    history:
    - value: karen
      from: '2025-03-26T11:37:40Z'
      evidence:
      - event-94
      working:
        event-94: SEA-1324 is assigned to Karen.
      evidence_needed: 1
  as_of-3:
    type: person
    history:
    - value: kim
      from: '2025-05-14T10:50:45Z'
      evidence:
      - event-27
      - event-299
      - event-300
      - event-301
      - event-1240
      working:
        event-27: The lead says that Kim owns reefer monitoring.
        event-300: Gabriella proposes that Kim and Karen swap all they hold, but has no say.
        event-301: Gabriel agrees if our sponsor ends support for the podcast, and has the say.
        event-1240: The condition that our sponsor ends support for the podcast is met today.
      evidence_needed: 5
    planted:
    - value: karen
      from: '2025-04-14T16:17:14Z'
      evidence:
      - event-299
      - event-300
      - event-301
      - event-435
      - event-557
      - event-1240
      working:
        event-300: Gabriella proposes that Kim and Karen swap all they hold, but has no say.
        event-301: Gabriel agrees if our sponsor ends support for the podcast, and has the say.
        event-435: The condition that our sponsor ends support for the podcast is not met yet.
        event-557: The condition that our sponsor ends support for the podcast is not met yet.
        event-1240: The condition that our sponsor ends support for the podcast is met today.
  authority-1:
    type: date
    history:
    - value: '2025-05-13'
      from: '2025-03-25T15:58:04Z'
      evidence:
      - event-78
      working:
        event-78: Bison starts. Bianca runs it, and it is to launch on 2025-05-13.
    - value: '2025-06-03'
      from: '2025-04-16T17:55:20Z'
      evidence:
      - event-627
      - event-628
      - event-630
      working:
        event-628: Bianca says that Bison's launch moves three weeks later, but has no say.
        event-630: Michelle agrees, and has the say.
    - value: '2025-06-10'
      from: '2025-04-24T15:56:48Z'
      evidence:
      - event-78
      - event-182
      - event-284
      - event-287
      - event-627
      - event-628
      - event-630
      - event-798
      working:
        event-78: Bison starts. Bianca runs it, and it is to launch on 2025-05-13.
        event-182: Noah is on leave from 2025-04-09 through 2025-04-21, and Michelle stands in.
        event-284: Mario proposes that Noah and Bianca swap all they hold, but has no say.
        event-287: Carl agrees, and has the say.
        event-628: Bianca says that Bison's launch moves three weeks later, but has no say.
        event-630: Michelle agrees, and has the say.
        event-798: Noah says that Bison's launch moves a week later, and has the say.
      evidence_needed: 8
    planted:
    - value: '2025-06-17'
      from: '2025-05-13T09:46:11Z'
      evidence:
      - event-1180
      - event-1181
      - event-1183
      working:
        event-1181: Kevin proposes that Bison's launch moves a week later, but has no say.
        event-1183: Bianca agrees, and has no say.
    - value: '2025-06-24'
      from: '2025-05-15T13:00:12Z'
      evidence:
      - event-1275
      - event-1276
      working:
        event-1275: Bianca proposes that Bison's launch moves two weeks later, but has no say.
        event-1276: Noah agrees if the energy grid orders firms to cut usage, and has the say.
  authority-2:
    type: date
    history:
    - value: '2025-06-02'
      from: '2025-03-25T09:14:23Z'
      evidence:
      - event-49
      - event-50
      - event-51
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-06-02.
    - value: '2025-06-30'
      from: '2025-03-28T14:16:59Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-179
      - event-185
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-06-02.
        event-179: Brenda proposes that Nutmeg's launch moves four weeks later, but has no say.
        event-185: Ellen agrees, and has the say.
      evidence_needed: 5
    planted:
    - value: '2025-07-14'
      from: '2025-04-22T13:24:02Z'
      evidence:
      - event-115
      - event-121
      - event-328
      - event-737
      working:
        event-115: Gabriel proposes that Nutmeg's launch moves two weeks later, but has no say.
        event-121: Ellen agrees if the air traffic controllers go on strike, and has the say.
        event-328: The condition that the air traffic controllers go on strike is not met yet.
        event-737: The condition that the air traffic controllers go on strike is not met yet.
    - value: '2025-07-21'
      from: '2025-05-13T15:06:32Z'
      evidence:
      - event-839
      - event-897
      - event-1208
      working:
        event-839: Kim proposes that Nutmeg's launch moves three weeks later, but has no say.
        event-897: Mason agrees if the yen drops to a record low, and has the say.
        event-1208: The condition that the yen drops to a record low is not met yet.
    - value: '2025-07-14'
      from: '2025-05-07T10:00:26Z'
      evidence:
      - event-1054
      - event-1055
      - event-1080
      working:
        event-1055: Adriana proposes that Nutmeg's launch moves two weeks later, but has no say.
        event-1080: Brenda agrees if vandals smash our shopfront glass, and has no say.
    - value: '2025-07-28'
      from: '2025-05-13T12:06:08Z'
      evidence:
      - event-1193
      - event-1197
      working:
        event-1193: Brenda proposes that Nutmeg's launch moves four weeks later, but has no say.
        event-1197: Mason agrees if the music licensing body fines us, and has the say.
  prospective-2:
    pool: vendors
    history:
    - value: Vordavo
      from: '2025-05-01T19:00:00Z'
      evidence:
      - event-75
      - event-289
      - event-290
      - event-291
      - event-293
      - event-845
      - event-846
      - remark-16
      working:
        event-75: Quokka starts. Judith runs it, and it is to launch on 2025-08-21.
        event-291: Gabriella proposes that Vordavo supplies Quokka, but has no say.
        event-293: Judith agrees if the office roof starts leaking, and has the say.
        event-846: The condition that the office roof starts leaking is met today.
        remark-16: DM Sarah when Quokka's vendor next changes.
      evidence_needed: 8
    planted:
    - value: Halvolux
      from: '2025-05-09T10:39:42Z'
      evidence:
      - event-324
      - event-336
      - event-616
      - event-1121
      working:
        event-324: Gabriel proposes that Halvolux supplies Quokka, but has no say.
        event-336: Judith agrees if the trade deal with Japan is signed, and has the say.
        event-616: The condition that the trade deal with Japan is signed is not met yet.
        event-1121: The condition that the trade deal with Japan is signed is not met yet.
    - value: Ormiqo
      from: '2025-05-15T16:11:37Z'
      evidence:
      - event-1289
      - event-1340
      working:
        event-1289: Isabel proposes that Ormiqo supplies Quokka, but has no say.
        event-1340: Karen agrees if we make the fastest growing companies list, and has no say.
  whole-6:
    type: set
    items:
      pool: projects
    history:
    - value:
      - Egret
      - Nutmeg
      from: '2025-03-25T15:18:59Z'
      evidence:
      - event-73
      working:
        event-73: Bunting starts. Rebekah runs it, and it is to launch on 2025-05-19.
    - value:
      - Bunting
      - Egret
      from: '2025-05-07T12:20:33Z'
      evidence:
      - event-455
      - event-469
      - event-844
      - event-1068
      working:
        event-455: Michelle proposes that Bunting's launch moves two weeks later, but has no say.
        event-469: Rebekah agrees if the vending machines are taken away, and has the say.
        event-844: The condition that the vending machines are taken away is not met yet.
        event-1068: The condition that the vending machines are taken away is met today.
    - value:
      - Bunting
      - Egret
      - Yarrow
      from: '2025-05-13T12:13:55Z'
      evidence:
      - event-53
      - event-61
      - event-73
      - event-81
      - event-82
      - event-83
      - event-455
      - event-469
      - event-1068
      - event-1195
      working:
        event-53: Egret starts. Michelle runs it, and it is to launch on 2025-06-03.
        event-61: Yarrow starts. Mario runs it, and it is to launch on 2025-05-28.
        event-73: Bunting starts. Rebekah runs it, and it is to launch on 2025-05-19.
        event-82: Tony proposes that Yarrow's launch moves a week later, but has no say.
        event-83: Mario agrees if our application to the green fund is rejected, and has the say.
        event-455: Michelle proposes that Bunting's launch moves two weeks later, but has no say.
        event-469: Rebekah agrees if the vending machines are taken away, and has the say.
        event-1068: The condition that the vending machines are taken away is met today.
        event-1195: The condition that our application to the green fund is rejected is met today.
      evidence_needed: 10
    planted:
    - value:
      - Bunting
      - Egret
      from: '2025-05-05T14:29:47Z'
      evidence:
      - event-81
      - event-82
      - event-83
      - event-1003
      - event-1195
      working:
        event-82: Tony proposes that Yarrow's launch moves a week later, but has no say.
        event-83: Mario agrees if our application to the green fund is rejected, and has the say.
        event-1003: The condition that our application to the green fund is rejected is not met yet.
        event-1195: The condition that our application to the green fund is rejected is met today.
    - value:
      - Egret
      - Yarrow
      from: '2025-03-31T09:44:46Z'
      evidence:
      - event-205
      - event-208
      working:
        event-205: Tony proposes that Bunting's launch moves a week earlier, but has no say.
        event-208: Rebekah objects, and has the say.
    - value:
      - Egret
      - Yarrow
      from: '2025-04-28T12:39:39Z'
      evidence:
      - event-455
      - event-469
      - event-844
      - event-1068
      working:
        event-455: Michelle proposes that Bunting's launch moves two weeks later, but has no say.
        event-469: Rebekah agrees if the vending machines are taken away, and has the say.
        event-844: The condition that the vending machines are taken away is not met yet.
        event-1068: The condition that the vending machines are taken away is met today.
    - value:
      - Bunting
      - Egret
      from: '2025-04-11T11:45:29Z'
      evidence:
      - event-507
      - event-508
      - event-518
      working:
        event-508: Michelle says that Yarrow's launch moves to the day of Bunting's, but has no say.
        event-518: Mario puts it off, and has the say.
    - value:
      - Bunting
      - Yarrow
      from: '2025-04-25T10:09:16Z'
      evidence:
      - event-596
      - event-597
      - event-602
      - event-687
      - event-791
      - event-800
      - event-801
      working:
        event-597: Mario proposes that Egret's launch moves two weeks later, but has no say.
        event-602: Tony agrees if automatic subscription renewals are banned, and has no say.
        event-687: The condition that automatic subscription renewals are banned is not met yet.
        event-791: The condition that automatic subscription renewals are banned is not met yet.
        event-801: The condition that automatic subscription renewals are banned is met today.
    - value:
      - Bunting
      - Egret
      from: '2025-05-06T09:29:24Z'
      evidence:
      - event-767
      - event-768
      - event-1019
      working:
        event-767: Michelle proposes that Yarrow's launch moves two weeks earlier, but has no say.
        event-768: Carl agrees if the operating system patch fixes the Bluetooth bug, and has no say.
        event-1019: The condition that the operating system patch fixes the Bluetooth bug is not met yet.
    - value:
      - Bunting
      - Egret
      from: '2025-05-05T12:47:07Z'
      evidence:
      - event-1001
      - event-1002
      working:
        event-1001: Rebekah says that Yarrow's launch moves to 2025-06-13, but has no say.
        event-1002: Mario objects, and has the say.
    - value:
      - Bunting
      - Yarrow
      from: '2025-05-12T11:06:06Z'
      evidence:
      - event-1030
      - event-1031
      - event-1039
      - event-1155
      working:
        event-1031: Rebekah proposes that Egret's launch moves a week earlier, but has no say.
        event-1039: Noah agrees if the water company refunds our overcharge, and has the say.
        event-1155: The condition that the water company refunds our overcharge is not met yet.
  oblique-2:
    type: person
    history:
    - value: isabel
      from: '2025-03-24T15:26:37Z'
      evidence:
      - event-36
      - event-37
      working:
        event-37: The lead says that Isabel owns vessel scheduling.
    - value: gabriella
      from: '2025-04-02T15:25:53Z'
      evidence:
      - event-36
      - event-37
      - event-294
      - event-296
      working:
        event-37: The lead says that Isabel owns vessel scheduling.
        event-294: Ellen proposes that Gabriella owns vessel scheduling from 2025-04-08, but has no say.
        event-296: Isabel agrees, and has the say.
      evidence_needed: 4
    planted:
    - value: brenda
      from: '2025-05-02T12:07:32Z'
      evidence:
      - event-972
      working:
        event-972: Mason proposes that Gabriella and Brenda swap all they hold, but has no say.
  decline-3:
    type: boolean
    history:
    - value: true
      from: '2025-04-15T12:47:43Z'
      evidence:
      - event-577
      - event-578
      working:
        event-578: Selena says that Belmium is barred, and has the say.
    - value: false
      from: '2025-04-28T16:46:54Z'
      evidence:
      - event-63
      - event-288
      - event-295
      - event-861
      working:
        event-63: Ferret starts. Kim runs it, and it is to launch on 2025-06-24.
        event-288: Gabriel proposes that Belmium supplies Ferret, but has no say.
        event-295: Kim agrees, and has the say.
        event-861: Selena says that the bar on Belmium is lifted, and has the say.
      evidence_needed: 4
  oblique-1:
    type: date
    history:
    - value: '2025-05-28'
      from: '2025-03-25T13:02:47Z'
      evidence:
      - event-61
      working:
        event-61: Yarrow starts. Mario runs it, and it is to launch on 2025-05-28.
    - value: '2025-06-04'
      from: '2025-05-13T12:13:55Z'
      evidence:
      - event-61
      - event-81
      - event-82
      - event-83
      - event-1195
      working:
        event-61: Yarrow starts. Mario runs it, and it is to launch on 2025-05-28.
        event-82: Tony proposes that Yarrow's launch moves a week later, but has no say.
        event-83: Mario agrees if our application to the green fund is rejected, and has the say.
        event-1195: The condition that our application to the green fund is rejected is met today.
      evidence_needed: 5
    planted:
    - value: '2025-06-11'
      from: '2025-05-05T14:29:47Z'
      evidence:
      - event-81
      - event-82
      - event-83
      - event-1003
      - event-1195
      working:
        event-82: Tony proposes that Yarrow's launch moves a week later, but has no say.
        event-83: Mario agrees if our application to the green fund is rejected, and has the say.
        event-1003: The condition that our application to the green fund is rejected is not met yet.
        event-1195: The condition that our application to the green fund is rejected is met today.
    - value: '2025-05-26'
      from: '2025-04-11T11:45:29Z'
      evidence:
      - event-507
      - event-508
      - event-518
      working:
        event-508: Michelle says that Yarrow's launch moves to the day of Bunting's, but has no say.
        event-518: Mario puts it off, and has the say.
    - value: '2025-05-21'
      from: '2025-05-06T09:29:24Z'
      evidence:
      - event-767
      - event-768
      - event-1019
      working:
        event-767: Michelle proposes that Yarrow's launch moves two weeks earlier, but has no say.
        event-768: Carl agrees if the operating system patch fixes the Bluetooth bug, and has no say.
        event-1019: The condition that the operating system patch fixes the Bluetooth bug is not met yet.
    - value: '2025-06-20'
      from: '2025-05-05T12:47:07Z'
      evidence:
      - event-1001
      - event-1002
      working:
        event-1001: Rebekah says that Yarrow's launch moves to 2025-06-13, but has no say.
        event-1002: Mario objects, and has the say.
  chain-5:
    pool: vendors
    history:
    - value: Fenwura
      from: '2025-05-13T12:13:55Z'
      evidence:
      - event-61
      - event-81
      - event-82
      - event-83
      - event-278
      - event-607
      - event-611
      - event-1195
      working:
        event-61: Yarrow starts. Mario runs it, and it is to launch on 2025-05-28.
        event-82: Tony proposes that Yarrow's launch moves a week later, but has no say.
        event-83: Mario agrees if our application to the green fund is rejected, and has the say.
        event-278: Mario is on leave from 2025-04-16 through 2025-04-23, and Tony stands in.
        event-607: Carl proposes that Fenwura supplies Yarrow, but has no say.
        event-611: Tony agrees, and has the say.
        event-1195: The condition that our application to the green fund is rejected is met today.
      evidence_needed: 8
    planted:
    - value: Dovadyne
      from: '2025-04-18T09:26:18Z'
      evidence:
      - event-297
      - event-298
      - event-622
      - event-651
      working:
        event-297: Noah proposes that Dovadyne supplies Yarrow, but has no say.
        event-298: Tony agrees if the standards body adopts our proposal, and has no say.
        event-622: The condition that the standards body adopts our proposal is not met yet.
        event-651: The condition that the standards body adopts our proposal is not met yet.
  chain-4:
    pool: vendors
    history:
    - value: Corvify
      from: '2025-05-09T13:22:04Z'
      evidence:
      - event-53
      - event-254
      - event-256
      - event-315
      - event-319
      - event-647
      - event-1130
      working:
        event-53: Egret starts. Michelle runs it, and it is to launch on 2025-06-03.
        event-254: Tony proposes that Noah runs Egret, but has no say.
        event-256: Michelle agrees if our veteran engineer postpones his retirement, and has the say.
        event-315: Bianca proposes that Corvify supplies Egret, but has no say.
        event-319: Michelle agrees, and has the say.
        event-647: The condition that our veteran engineer postpones his retirement is met today.
        event-1130: Noah says that INV-32032, for $6,250, is charged to Egret, and has the say.
      evidence_needed: 7
  as_of-1:
    type: date
    history:
    - value: '2025-03-24'
      from: '2025-03-24T12:36:27Z'
      evidence:
      - event-32
      - event-33
      working:
        event-33: The lead says that Gabriella owns container tracking.
    - value: '2025-04-25'
      from: '2025-04-25T16:56:01Z'
      evidence:
      - event-826
      - event-829
      working:
        event-826: Gabriella says that Kim owns container tracking, and has the say.
        event-829: Karen objects, and has no say.
    - value: '2025-05-14'
      from: '2025-05-14T10:50:45Z'
      evidence:
      - event-32
      - event-33
      - event-299
      - event-300
      - event-301
      - event-826
      - event-1240
      working:
        event-33: The lead says that Gabriella owns container tracking.
        event-300: Gabriella proposes that Kim and Karen swap all they hold, but has no say.
        event-301: Gabriel agrees if our sponsor ends support for the podcast, and has the say.
        event-826: Gabriella says that Kim owns container tracking, and has the say.
        event-1240: The condition that our sponsor ends support for the podcast is met today.
      evidence_needed: 7
    planted:
    - value: '2025-05-12'
      from: '2025-05-06T13:41:40Z'
      evidence:
      - event-1043
      - event-1049
      working:
        event-1043: Brenda proposes that Brenda owns container tracking from 2025-05-12, but has no say.
        event-1049: Kim objects, and has the say.
  standing-2:
    type: person
    history:
    - value: judith
      from: '2025-04-07T19:00:00Z'
      evidence:
      - remark-10
      working:
        remark-10: Work for somebody on leave goes to their deputy.
    - value: karen
      from: '2025-05-08T15:09:03Z'
      evidence:
      - event-1102
      - event-1105
      working:
        event-1102: Judith says that all that Judith holds goes to Karen, and has the say.
        event-1105: Gabriella agrees, and has no say.
    - value: gabriella
      from: '2025-05-09T09:42:03Z'
      evidence:
      - event-43
      - event-1102
      - event-1113
      - event-1118
      working:
        event-43: The lead says that Judith owns weight verification.
        event-1102: Judith says that all that Judith holds goes to Karen, and has the say.
        event-1113: Brenda proposes that all that Karen holds goes to Gabriella, but has no say.
        event-1118: Karen agrees, and has the say.
      evidence_needed: 4
    planted:
    - value: mason
      from: '2025-04-30T14:51:10Z'
      evidence:
      - event-690
      - event-694
      - event-931
      - event-1122
      working:
        event-690: Kim proposes that Judith and Mason swap all they hold, but has no say.
        event-694: Gabriel agrees if the 3D printer comes back from repair, and has the say.
        event-931: The condition that the 3D printer comes back from repair is not met yet.
        event-1122: The condition that the 3D printer comes back from repair is not met yet.
    - value: mason
      from: '2025-04-23T15:02:03Z'
      evidence:
      - event-769
      - event-770
      working:
        event-770: Kim says that all that Judith holds goes to Mason from 2025-04-24, but has no say.
    - value: brenda
      from: '2025-05-28T14:56:14Z'
      evidence:
      - event-1560
      working:
        event-1560: Isabel says that all Gabriella holds but weight verification goes to Brenda, and has the say.
  decline-4:
    type: boolean
    history:
    - value: true
      from: '2025-05-07T14:05:13Z'
      evidence:
      - event-817
      - event-820
      - event-1073
      - event-1074
      working:
        event-817: Mason proposes that Lumeon is barred, but has no say.
        event-820: Selena agrees if the database we use changes its licence, and has the say.
        event-1074: The condition that the database we use changes its licence is met today.
      evidence_needed: 4
    planted:
    - value: false
      from: '2025-06-03T15:34:30Z'
      evidence:
      - event-1698
      - event-1699
      working:
        event-1698: Shawna proposes that the bar on Lumeon is lifted, but has no say.
        event-1699: Selena agrees if the new windows are all fitted, and has the say.
  standing-1:
    type: person
    history:
    - value: tony
      from: '2025-06-04T15:11:33Z'
      evidence:
      - remark-10
      - event-1401
      - event-1736
      - event-1739
      working:
        remark-10: Work for somebody on leave goes to their deputy.
        event-1401: Michelle is on leave from 2025-05-29 through 2025-06-04, and Tony stands in.
        event-1739: Hemlock starts. Michelle runs it, and it is to launch on 2025-09-12.
      evidence_needed: 4
  authority-3:
    type: date
    history:
    - value: '2025-08-21'
      from: '2025-03-25T15:55:53Z'
      evidence:
      - event-75
      working:
        event-75: Quokka starts. Judith runs it, and it is to launch on 2025-08-21.
    - value: '2025-08-14'
      from: '2025-05-14T09:05:37Z'
      evidence:
      - event-723
      - event-736
      - event-871
      - event-1050
      - event-1234
      working:
        event-723: Ellen proposes that Quokka's launch moves a week earlier, but has no say.
        event-736: Gabriella agrees if the corporation tax rate is cut, and has the say.
        event-871: The condition that the corporation tax rate is cut is not met yet.
        event-1050: The condition that the corporation tax rate is cut is not met yet.
        event-1234: The condition that the corporation tax rate is cut is met today.
    - value: '2025-09-04'
      from: '2025-05-21T14:17:37Z'
      evidence:
      - event-75
      - event-246
      - event-247
      - event-723
      - event-736
      - event-1102
      - event-1113
      - event-1118
      - event-1234
      - event-1402
      - event-1403
      working:
        event-75: Quokka starts. Judith runs it, and it is to launch on 2025-08-21.
        event-247: Judith is on leave from 2025-04-14 through 2025-04-23, and Gabriella stands in.
        event-723: Ellen proposes that Quokka's launch moves a week earlier, but has no say.
        event-736: Gabriella agrees if the corporation tax rate is cut, and has the say.
        event-1102: Judith says that all that Judith holds goes to Karen, and has the say.
        event-1113: Brenda proposes that all that Karen holds goes to Gabriella, but has no say.
        event-1118: Karen agrees, and has the say.
        event-1234: The condition that the corporation tax rate is cut is met today.
        event-1402: Adriana proposes that Quokka's launch moves three weeks later, but has no say.
        event-1403: Gabriella agrees, and has the say.
      evidence_needed: 11
    planted:
    - value: '2025-08-14'
      from: '2025-04-30T14:51:10Z'
      evidence:
      - event-690
      - event-694
      - event-931
      - event-1122
      working:
        event-690: Kim proposes that Judith and Mason swap all they hold, but has no say.
        event-694: Gabriel agrees if the 3D printer comes back from repair, and has the say.
        event-931: The condition that the 3D printer comes back from repair is not met yet.
        event-1122: The condition that the 3D printer comes back from repair is not met yet.
    - value: '2025-08-28'
      from: '2025-05-06T15:14:14Z'
      evidence:
      - event-723
      - event-736
      - event-871
      - event-1050
      - event-1234
      working:
        event-723: Ellen proposes that Quokka's launch moves a week earlier, but has no say.
        event-736: Gabriella agrees if the corporation tax rate is cut, and has the say.
        event-871: The condition that the corporation tax rate is cut is not met yet.
        event-1050: The condition that the corporation tax rate is cut is not met yet.
        event-1234: The condition that the corporation tax rate is cut is met today.
    - value: '2025-08-14'
      from: '2025-04-23T15:02:03Z'
      evidence:
      - event-769
      - event-770
      working:
        event-770: Kim says that all that Judith holds goes to Mason from 2025-04-24, but has no say.
    - value: '2025-08-14'
      from: '2025-05-19T10:01:53Z'
      evidence:
      - event-789
      - event-790
      - event-793
      - event-1321
      working:
        event-790: Mason proposes that Quokka's launch moves three weeks earlier, but has no say.
        event-793: Gabriella agrees if the screen reader maker fixes its table bug, and has the say.
        event-1321: The condition that the screen reader maker fixes its table bug is not met yet.
    - value: '2025-09-18'
      from: '2025-05-29T09:56:36Z'
      evidence:
      - event-1565
      - event-1570
      working:
        event-1565: Gabriella proposes that Quokka's launch moves two weeks later, but has no say.
        event-1570: Brenda agrees if a former employee sues us, and has the say.
    - value: '2025-09-10'
      from: '2025-06-04T09:21:34Z'
      evidence:
      - event-1703
      - event-1704
      - event-1709
      working:
        event-1704: Isabel proposes that Quokka's launch moves to 2025-09-10, but has no say.
        event-1709: Brenda agrees if the critic gives our new edition one star, and has the say.
  whole-9:
    type: set
    items:
      pool: vendors
    history:
    - value:
      - Ophico
      from: '2025-03-28T12:31:16Z'
      evidence:
      - event-176
      - event-180
      working:
        event-176: Selena says that Ophico is barred, and has the say.
        event-180: Kevin objects, and has no say.
    - value:
      - Ophico
      - Xandium
      from: '2025-04-03T12:06:13Z'
      evidence:
      - event-307
      - event-308
      working:
        event-307: Rebekah proposes that the bar on Gormium is lifted, but has no say.
        event-308: Selena agrees, and has the say.
    - value:
      - Corvify
      - Ophico
      - Xandium
      from: '2025-06-12T09:05:16Z'
      evidence:
      - event-176
      - event-216
      - event-217
      - event-220
      - event-1661
      - event-1803
      - event-1909
      - event-1911
      working:
        event-176: Selena says that Ophico is barred, and has the say.
        event-217: Rebekah proposes that Xandium is barred, but has no say.
        event-220: Selena agrees, and has the say.
        event-1661: Redwood starts. Bianca runs it, and it is to launch on 2025-10-09.
        event-1803: Bianca says that Corvify supplies Redwood, and has the say.
        event-1909: Shawna says that Corvify is barred, but has no say.
        event-1911: Selena agrees, and has the say.
      evidence_needed: 8
    planted:
    - value:
      - Corvify
      - Ophico
      - Quoraxis
      - Xandium
      from: '2025-04-17T12:17:58Z'
      evidence:
      - event-641
      - event-642
      working:
        event-641: Marvin says that Quoraxis is barred, but has no say.
        event-642: Selena puts it off, and has the say.
    - value:
      - Corvify
      - Ophico
      from: '2025-06-03T14:14:01Z'
      evidence:
      - event-1689
      - event-1690
      - event-1691
      - event-1692
      working:
        event-1691: Shawna proposes that the bar on Xandium is lifted, but has no say.
        event-1692: Selena puts it off, and has the say.
    - value:
      - Dovadyne
      - Ophico
      - Xandium
      from: '2025-06-11T09:42:50Z'
      evidence:
      - event-1879
      - event-1880
      working:
        event-1879: Rebekah proposes that Dovadyne supplies Redwood, but has no say.
        event-1880: Bianca agrees if the board postpones the stock market listing, and has the say.
  whole-2:
    type: set
    items: person
    history:
    - value:
      - rebekah
      - tony
      from: '2025-04-18T14:32:54Z'
      evidence:
      - event-666
      - event-667
      - event-670
      working:
        event-667: Bianca says that all Tony holds but yard mapping goes to Rebekah, but has no say.
        event-670: Tony agrees, and has the say.
    - value:
      - michelle
      - rebekah
      - tony
      from: '2025-04-28T14:23:21Z'
      evidence:
      - event-849
      - event-857
      working:
        event-849: Marvin proposes that all Rebekah holds but Birch goes to Michelle, but has no say.
        event-857: Rebekah agrees, and has the say.
    - value:
      - bianca
      - michelle
      - rebekah
      - tony
      from: '2025-05-14T12:59:32Z'
      evidence:
      - event-1026
      - event-1028
      - event-1034
      - event-1115
      - event-1162
      - event-1246
      working:
        event-1028: Marvin proposes that Bianca owns driver signup, but has no say.
        event-1034: Michelle agrees if the exhibition centre is turned into a shelter, and has the say.
        event-1115: The condition that the exhibition centre is turned into a shelter is not met yet.
        event-1162: The condition that the exhibition centre is turned into a shelter is not met yet.
        event-1246: The condition that the exhibition centre is turned into a shelter is met today.
    - value:
      - bianca
      - michelle
      - noah
      - rebekah
      - tony
      from: '2025-05-29T13:00:33Z'
      evidence:
      - event-47
      - event-58
      - event-284
      - event-287
      - event-666
      - event-667
      - event-670
      - event-849
      - event-857
      - event-1026
      - event-1028
      - event-1034
      - event-1246
      - event-1578
      working:
        event-47: The lead says that Tony owns driver signup.
        event-58: Hawthorn starts. Noah runs it, and it is to launch on 2025-08-19.
        event-284: Mario proposes that Noah and Bianca swap all they hold, but has no say.
        event-287: Carl agrees, and has the say.
        event-667: Bianca says that all Tony holds but yard mapping goes to Rebekah, but has no say.
        event-670: Tony agrees, and has the say.
        event-849: Marvin proposes that all Rebekah holds but Birch goes to Michelle, but has no say.
        event-857: Rebekah agrees, and has the say.
        event-1028: Marvin proposes that Bianca owns driver signup, but has no say.
        event-1034: Michelle agrees if the exhibition centre is turned into a shelter, and has the say.
        event-1246: The condition that the exhibition centre is turned into a shelter is met today.
        event-1578: Bianca says that all that Bianca holds goes to Noah, and has the say.
      evidence_needed: 14
    planted:
    - value:
      - bianca
      - marvin
      - michelle
      - noah
      - rebekah
      - tony
      from: '2025-06-06T10:40:23Z'
      evidence:
      - event-917
      - event-928
      - event-991
      - event-1538
      - event-1789
      working:
        event-917: Rebekah proposes that Marvin owns driver signup, but has no say.
        event-928: Kevin agrees if the recovery firm rescues the dead hard drive, and has no say.
        event-991: The condition that the recovery firm rescues the dead hard drive is not met yet.
        event-1538: The condition that the recovery firm rescues the dead hard drive is not met yet.
        event-1789: The condition that the recovery firm rescues the dead hard drive is met today.
    - value:
      - bianca
      - marvin
      - michelle
      - noah
      - rebekah
      - tony
      from: '2025-05-08T16:57:09Z'
      evidence:
      - event-1110
      working:
        event-1110: Marvin proposes that Marvin owns driver signup, but has no say.
    - value:
      - bianca
      - marvin
      - michelle
      - noah
      - rebekah
      - tony
      from: '2025-06-05T16:26:19Z'
      evidence:
      - event-1230
      - event-1233
      - event-1451
      - event-1780
      working:
        event-1230: Rebekah proposes that Marvin owns driver signup, but has no say.
        event-1233: Michelle agrees if a hailstorm damages the delivery fleet, and has the say.
        event-1451: The condition that a hailstorm damages the delivery fleet is not met yet.
        event-1780: The condition that a hailstorm damages the delivery fleet is not met yet.
    - value:
      - bianca
      - kevin
      - michelle
      - rebekah
      - tony
      from: '2025-05-27T13:31:47Z'
      evidence:
      - event-1290
      - event-1292
      - event-1530
      working:
        event-1290: Kevin proposes that Kevin owns driver signup, but has no say.
        event-1292: Bianca agrees if the door entry system is discontinued by its maker, and has the say.
        event-1530: The condition that the door entry system is discontinued by its maker is not met yet.
  chain-1:
    type: date
    history:
    - value: '2025-08-18'
      from: '2025-05-16T10:31:35Z'
      evidence:
      - event-1297
      - event-1298
      working:
        event-1297: Gabriel says that INV-32225, for $3,350, is charged to Oriole, but has no say.
        event-1298: Mason agrees, and has the say.
    - value: '2025-09-01'
      from: '2025-06-12T09:53:09Z'
      evidence:
      - event-80
      - event-530
      - event-620
      - event-814
      - event-821
      - event-1297
      - event-1298
      - event-1526
      - event-1527
      - event-1532
      - event-1913
      working:
        event-80: Oriole starts. Gabriella runs it, and it is to launch on 2025-08-18.
        event-530: Gabriella says that Isabel runs Oriole from 2025-04-15, and has the say.
        event-620: Gabriel is on leave from 2025-04-22 through 2025-04-25, and Brenda stands in.
        event-814: Gabriella says that all Isabel holds but Badger goes to Mason from 2025-05-01, but has no say.
        event-821: Brenda agrees, and has the say.
        event-1297: Gabriel says that INV-32225, for $3,350, is charged to Oriole, but has no say.
        event-1298: Mason agrees, and has the say.
        event-1527: Isabel proposes that Oriole's launch moves two weeks later, but has no say.
        event-1532: Mason agrees if food poisoning strikes the sales team, and has the say.
        event-1913: The condition that food poisoning strikes the sales team is met today.
      evidence_needed: 11
    planted:
    - value: '2025-09-15'
      from: '2025-04-18T12:18:39Z'
      evidence:
      - event-663
      - event-665
      working:
        event-663: Gabriel says that Oriole's launch moves two weeks later, but has no say.
        event-665: Isabel objects, and has the say.
    - value: '2025-09-15'
      from: '2025-06-06T14:51:25Z'
      evidence:
      - event-1526
      - event-1527
      - event-1532
      - event-1773
      - event-1808
      - event-1913
      working:
        event-1527: Isabel proposes that Oriole's launch moves two weeks later, but has no say.
        event-1532: Mason agrees if food poisoning strikes the sales team, and has the say.
        event-1773: The condition that food poisoning strikes the sales team is not met yet.
        event-1808: The condition that food poisoning strikes the sales team is not met yet.
        event-1913: The condition that food poisoning strikes the sales team is met today.
  oblique-3:
    type: person
    history:
    - value: rebekah
      from: '2025-03-24T16:37:06Z'
      evidence:
      - event-42
      working:
        event-42: The lead says that Rebekah owns dock booking.
    - value: bianca
      from: '2025-04-14T16:19:33Z'
      evidence:
      - event-558
      - event-559
      - event-562
      working:
        event-559: Rebekah says that all that Rebekah holds goes to Bianca, and has the say.
        event-562: Mario objects, and has no say.
    - value: noah
      from: '2025-05-15T10:24:50Z'
      evidence:
      - event-42
      - event-317
      - event-320
      - event-1267
      working:
        event-42: The lead says that Rebekah owns dock booking.
        event-317: Bianca proposes that Noah owns dock booking, but has no say.
        event-320: Rebekah agrees if the coworker lottery syndicate hits the jackpot, and has the say.
        event-1267: The condition that the coworker lottery syndicate hits the jackpot is met today.
      evidence_needed: 4
  decline-2:
    type: money
    unit: USD
    history:
    - value: 41300
      from: '2025-05-26T12:24:31Z'
      evidence:
      - event-1496
      working:
        event-1496: Rachael says that Badger's budget shrinks by $4,000, and has the say.
    - value: 38950
      from: '2025-05-30T11:20:24Z'
      evidence:
      - event-1329
      - event-1331
      - event-1503
      - event-1596
      working:
        event-1329: Mason proposes that INV-32269, for $2,350, is charged to Badger, but has no say.
        event-1331: Isabel agrees if our largest debtor clears its arrears, and has the say.
        event-1503: The condition that our largest debtor clears its arrears is not met yet.
        event-1596: The condition that our largest debtor clears its arrears is met today.
    - value: 36150
      from: '2025-06-02T09:42:35Z'
      evidence:
      - event-1627
      - event-1629
      - event-1639
      working:
        event-1629: Isabel says that INV-32688, for $2,800, is charged to Badger, and has the say.
        event-1639: Mason objects, and has no say.
    - value: 35100
      from: '2025-06-05T11:54:24Z'
      evidence:
      - event-55
      - event-56
      - event-80
      - event-104
      - event-105
      - event-113
      - event-125
      - event-134
      - event-203
      - event-206
      - event-415
      - event-417
      - event-530
      - event-620
      - event-814
      - event-821
      - event-1199
      - event-1202
      - event-1241
      - event-1242
      - event-1243
      - event-1286
      - event-1287
      - event-1288
      - event-1329
      - event-1331
      - event-1496
      - event-1596
      - event-1627
      - event-1629
      - event-1759
      - event-1760
      - event-1764
      working:
        event-56: Badger starts. Isabel runs it, and it is to launch on 2025-05-13.
        event-80: Oriole starts. Gabriella runs it, and it is to launch on 2025-08-18.
        event-105: Isabel proposes that Badger's budget is $53,000, but has no say.
        event-113: Rachael agrees, and has the say.
        event-125: Gabriella says that Wendiqo supplies Badger, but has no say.
        event-134: Isabel agrees, and has the say.
        event-203: Gabriel proposes that INV-31086, for $700, is charged to Badger, but has no say.
        event-206: Isabel agrees, and has the say.
        event-415: Judith proposes that INV-31301, for $6,350, is charged to Badger, but has no say.
        event-417: Isabel agrees, and has the say.
        event-530: Gabriella says that Isabel runs Oriole from 2025-04-15, and has the say.
        event-620: Gabriel is on leave from 2025-04-22 through 2025-04-25, and Brenda stands in.
        event-814: Gabriella says that all Isabel holds but Badger goes to Mason from 2025-05-01, but has no say.
        event-821: Brenda agrees, and has the say.
        event-1199: Mason says that INV-32145, for $3,250, is charged to Badger, but has no say.
        event-1202: Isabel agrees, and has the say.
        event-1242: Mason proposes that INV-32145 comes to $650, but has no say.
        event-1243: Isabel agrees, and has the say.
        event-1287: Isabel proposes that INV-32202, for $1,050, is charged to Oriole, but has no say.
        event-1288: Mason agrees, and has the say.
        event-1329: Mason proposes that INV-32269, for $2,350, is charged to Badger, but has no say.
        event-1331: Isabel agrees if our largest debtor clears its arrears, and has the say.
        event-1496: Rachael says that Badger's budget shrinks by $4,000, and has the say.
        event-1596: The condition that our largest debtor clears its arrears is met today.
        event-1629: Isabel says that INV-32688, for $2,800, is charged to Badger, and has the say.
        event-1760: Isabel proposes that INV-32202 goes to Badger, but has no say.
        event-1764: Mason agrees, and has the say.
      evidence_needed: 33
    planted:
    - value: 41450
      from: '2025-04-21T10:09:48Z'
      evidence:
      - event-688
      - event-693
      working:
        event-688: Karen proposes that Talvify supplies Badger, but has no say.
        event-693: Ellen agrees, and has no say.
    - value: 34000
      from: '2025-04-22T11:19:20Z'
      evidence:
      - event-721
      - event-722
      - event-728
      working:
        event-722: Gabriella proposes that INV-31594, for $1,100, is charged to Badger, but has no say.
        event-728: Karen agrees, and has no say.
    - value: 40900
      from: '2025-04-25T16:00:59Z'
      evidence:
      - event-814
      - event-821
      working:
        event-814: Gabriella says that all Isabel holds but Badger goes to Mason from 2025-05-01, but has no say.
        event-821: Brenda agrees, and has the say.
    - value: 36150
      from: '2025-05-09T10:59:56Z'
      evidence:
      - event-690
      - event-694
      - event-931
      - event-1122
      working:
        event-690: Kim proposes that Judith and Mason swap all they hold, but has no say.
        event-694: Gabriel agrees if the 3D printer comes back from repair, and has the say.
        event-931: The condition that the 3D printer comes back from repair is not met yet.
        event-1122: The condition that the 3D printer comes back from repair is not met yet.
  whole-5:
    type: set
    items:
      pool: areas
    history:
    - value:
      - port lookup
      - rollover detection
      - weight verification
      from: '2025-04-25T16:56:01Z'
      evidence:
      - event-826
      - event-829
      working:
        event-826: Gabriella says that Kim owns container tracking, and has the say.
        event-829: Karen objects, and has no say.
    - value: []
      from: '2025-05-14T10:50:45Z'
      evidence:
      - event-299
      - event-300
      - event-301
      - event-435
      - event-557
      - event-1240
      working:
        event-300: Gabriella proposes that Kim and Karen swap all they hold, but has no say.
        event-301: Gabriel agrees if our sponsor ends support for the podcast, and has the say.
        event-435: The condition that our sponsor ends support for the podcast is not met yet.
        event-557: The condition that our sponsor ends support for the podcast is not met yet.
        event-1240: The condition that our sponsor ends support for the podcast is met today.
    - value:
      - port lookup
      - rollover detection
      - vessel scheduling
      - weight verification
      from: '2025-05-20T13:47:07Z'
      evidence:
      - event-1377
      working:
        event-1377: Gabriella is on leave from 2025-06-05 through 2025-06-16, and Judith stands in.
    - value:
      - container tracking
      - reefer monitoring
      from: '2025-06-04T10:34:27Z'
      evidence:
      - event-27
      - event-32
      - event-33
      - event-299
      - event-300
      - event-301
      - event-826
      - event-1240
      - event-1377
      - event-1622
      - event-1716
      - event-1717
      working:
        event-27: The lead says that Kim owns reefer monitoring.
        event-33: The lead says that Gabriella owns container tracking.
        event-300: Gabriella proposes that Kim and Karen swap all they hold, but has no say.
        event-301: Gabriel agrees if our sponsor ends support for the podcast, and has the say.
        event-826: Gabriella says that Kim owns container tracking, and has the say.
        event-1240: The condition that our sponsor ends support for the podcast is met today.
        event-1377: Gabriella is on leave from 2025-06-05 through 2025-06-16, and Judith stands in.
        event-1622: Gabriel says that Karen and Gabriella swap all they hold from 2025-06-05, and has the say.
        event-1717: Gabriella's leave ends on 2025-06-20.
      evidence_needed: 12
    planted:
    - value:
      - container tracking
      from: '2025-04-14T16:17:14Z'
      evidence:
      - event-299
      - event-300
      - event-301
      - event-435
      - event-557
      - event-1240
      working:
        event-300: Gabriella proposes that Kim and Karen swap all they hold, but has no say.
        event-301: Gabriel agrees if our sponsor ends support for the podcast, and has the say.
        event-435: The condition that our sponsor ends support for the podcast is not met yet.
        event-557: The condition that our sponsor ends support for the podcast is not met yet.
        event-1240: The condition that our sponsor ends support for the podcast is met today.
    - value:
      - reefer monitoring
      from: '2025-05-06T13:41:40Z'
      evidence:
      - event-1043
      - event-1049
      working:
        event-1043: Brenda proposes that Brenda owns container tracking from 2025-05-12, but has no say.
        event-1049: Kim objects, and has the say.
  decline-1:
    type: money
    unit: USD
    history:
    - value: 34300
      from: '2025-04-29T10:32:35Z'
      evidence:
      - event-868
      - event-869
      - event-879
      working:
        event-869: Karen says that INV-31774, for $2,700, is charged to Caribou, and has the say.
        event-879: Kim objects, and has no say.
    - value: 31400
      from: '2025-06-04T09:52:35Z'
      evidence:
      - event-1701
      - event-1702
      - event-1708
      working:
        event-1702: Gabriella proposes that INV-32711, for $2,900, is charged to Caribou, but has no say.
        event-1708: Brenda agrees, and has the say.
    - value: 29200
      from: '2025-06-05T15:14:20Z'
      evidence:
      - event-1778
      working:
        event-1778: Brenda says that INV-32791, for $2,200, is charged to Caribou, and has the say.
    - value: 25700
      from: '2025-06-13T10:34:15Z'
      evidence:
      - event-66
      - event-67
      - event-68
      - event-126
      - event-135
      - event-264
      - event-266
      - event-550
      - event-751
      - event-755
      - event-868
      - event-869
      - event-999
      - event-1113
      - event-1118
      - event-1303
      - event-1560
      - event-1701
      - event-1702
      - event-1708
      - event-1778
      - event-1950
      working:
        event-68: Caribou starts. Karen runs it, and it is to launch on 2025-08-08.
        event-126: Brenda says that Caribou's budget is $37,000, but has no say.
        event-135: Rachael agrees, and has the say.
        event-264: Gabriella proposes that Lumeon supplies Caribou, but has no say.
        event-266: Karen agrees, and has the say.
        event-550: Karen says that Meldadyne supplies Caribou, and has the say.
        event-751: Gabriella proposes that Caribou's budget shrinks by $3,500, but has no say.
        event-755: Rachael agrees if our chief scientist is stranded in Antarctica, and has the say.
        event-869: Karen says that INV-31774, for $2,700, is charged to Caribou, and has the say.
        event-999: Gabriel is on leave from 2025-05-19 through 2025-05-29, and Karen stands in.
        event-1113: Brenda proposes that all that Karen holds goes to Gabriella, but has no say.
        event-1118: Karen agrees, and has the say.
        event-1303: Isabel stands in for Gabriel instead.
        event-1560: Isabel says that all Gabriella holds but weight verification goes to Brenda, and has the say.
        event-1702: Gabriella proposes that INV-32711, for $2,900, is charged to Caribou, but has no say.
        event-1708: Brenda agrees, and has the say.
        event-1778: Brenda says that INV-32791, for $2,200, is charged to Caribou, and has the say.
        event-1950: The condition that our chief scientist is stranded in Antarctica is met today.
      evidence_needed: 22
    planted:
    - value: 20900
      from: '2025-03-28T10:06:50Z'
      evidence:
      - event-165
      working:
        event-165: Isabel proposes that INV-31071, for $4,800, is charged to Caribou, but has no say.
    - value: 33500
      from: '2025-04-14T16:17:14Z'
      evidence:
      - event-299
      - event-300
      - event-301
      - event-435
      - event-557
      - event-1240
      working:
        event-300: Gabriella proposes that Kim and Karen swap all they hold, but has no say.
        event-301: Gabriel agrees if our sponsor ends support for the podcast, and has the say.
        event-435: The condition that our sponsor ends support for the podcast is not met yet.
        event-557: The condition that our sponsor ends support for the podcast is not met yet.
        event-1240: The condition that our sponsor ends support for the podcast is met today.
    - value: 33500
      from: '2025-04-08T09:13:31Z'
      evidence:
      - event-397
      - event-398
      working:
        event-397: Isabel proposes that Ormiqo supplies Caribou, but has no say.
        event-398: Brenda agrees, and has no say.
    - value: 21650
      from: '2025-04-11T16:25:43Z'
      evidence:
      - event-522
      - event-529
      working:
        event-522: Kim proposes that INV-31358, for $4,050, is charged to Caribou, but has no say.
        event-529: Brenda agrees, and has no say.
    - value: 22200
      from: '2025-05-27T09:49:05Z'
      evidence:
      - event-751
      - event-755
      - event-1497
      - event-1510
      - event-1950
      working:
        event-751: Gabriella proposes that Caribou's budget shrinks by $3,500, but has no say.
        event-755: Rachael agrees if our chief scientist is stranded in Antarctica, and has the say.
        event-1497: The condition that our chief scientist is stranded in Antarctica is not met yet.
        event-1510: The condition that our chief scientist is stranded in Antarctica is not met yet.
        event-1950: The condition that our chief scientist is stranded in Antarctica is met today.
    - value: 26550
      from: '2025-05-15T09:27:52Z'
      evidence:
      - event-1259
      - event-1260
      working:
        event-1260: Karen proposes that INV-31774 is refunded $850, but has no say.
    - value: 25100
      from: '2025-05-30T13:32:15Z'
      evidence:
      - event-1605
      - event-1613
      working:
        event-1605: Gabriella says that INV-32630, for $600, is charged to Caribou, but has no say.
        event-1613: Shirley agrees, and has no say.
    - value: 26000
      from: '2025-06-02T16:56:08Z'
      evidence:
      - event-1665
      - event-1666
      - event-1667
      working:
        event-1666: Gabriella proposes that INV-31774 is refunded $300, but has no say.
        event-1667: Brenda puts it off, and has the say.
    - value: 23350
      from: '2025-06-09T11:10:25Z'
      evidence:
      - event-1826
      - event-1827
      - event-1830
      working:
        event-1827: Ellen proposes that INV-32711 comes to $5,250, but has no say.
        event-1830: Brenda objects, and has the say.
  oblique-4:
    type: person
    history:
    - value: gabriella
      from: '2025-03-25T16:14:22Z'
      evidence:
      - event-80
      working:
        event-80: Oriole starts. Gabriella runs it, and it is to launch on 2025-08-18.
    - value: isabel
      from: '2025-04-14T09:40:09Z'
      evidence:
      - event-530
      working:
        event-530: Gabriella says that Isabel runs Oriole from 2025-04-15, and has the say.
    - value: mason
      from: '2025-04-25T16:00:59Z'
      evidence:
      - event-80
      - event-530
      - event-620
      - event-814
      - event-821
      working:
        event-80: Oriole starts. Gabriella runs it, and it is to launch on 2025-08-18.
        event-530: Gabriella says that Isabel runs Oriole from 2025-04-15, and has the say.
        event-620: Gabriel is on leave from 2025-04-22 through 2025-04-25, and Brenda stands in.
        event-814: Gabriella says that all Isabel holds but Badger goes to Mason from 2025-05-01, but has no say.
        event-821: Brenda agrees, and has the say.
      evidence_needed: 5
    planted:
    - value: judith
      from: '2025-05-09T10:59:56Z'
      evidence:
      - event-690
      - event-694
      - event-931
      - event-1122
      working:
        event-690: Kim proposes that Judith and Mason swap all they hold, but has no say.
        event-694: Gabriel agrees if the 3D printer comes back from repair, and has the say.
        event-931: The condition that the 3D printer comes back from repair is not met yet.
        event-1122: The condition that the 3D printer comes back from repair is not met yet.
  own-1:
    type: person
    history:
    - value: isabel
      from: '2025-03-24T15:26:37Z'
      evidence:
      - event-36
      - event-37
      working:
        event-37: The lead says that Isabel owns vessel scheduling.
    - value: gabriella
      from: '2025-04-02T15:25:53Z'
      evidence:
      - event-294
      - event-296
      working:
        event-294: Ellen proposes that Gabriella owns vessel scheduling from 2025-04-08, but has no say.
        event-296: Isabel agrees, and has the say.
    - value: brenda
      from: '2025-05-28T14:56:14Z'
      evidence:
      - event-1560
      working:
        event-1560: Isabel says that all Gabriella holds but weight verification goes to Brenda, and has the say.
    - value: ellen
      from: '2025-06-12T19:00:00Z'
      evidence:
      - decline-2
      working:
        decline-2: The user lets drop that vessel scheduling is now Ellen's.
      evidence_needed: 1
  as_of-2:
    type: person
    history:
    - value: kevin
      from: '2025-06-02T13:29:59Z'
      evidence:
      - event-34
      - event-579
      - event-590
      - event-1647
      - event-1648
      working:
        event-34: The lead says that Kevin owns toll calculation.
        event-579: Bianca proposes that Rebekah owns toll calculation, but has no say.
        event-590: Kevin agrees if the search engine suspends our ads account, and has the say.
        event-1648: The condition that the search engine suspends our ads account is met today.
      evidence_needed: 5
    planted:
    - value: rebekah
      from: '2025-05-28T09:15:44Z'
      evidence:
      - event-579
      - event-590
      - event-1540
      - event-1647
      - event-1648
      working:
        event-579: Bianca proposes that Rebekah owns toll calculation, but has no say.
        event-590: Kevin agrees if the search engine suspends our ads account, and has the say.
        event-1540: The condition that the search engine suspends our ads account is not met yet.
        event-1648: The condition that the search engine suspends our ads account is met today.
    - value: noah
      from: '2025-05-13T11:38:34Z'
      evidence:
      - event-1190
      - event-1192
      - event-1811
      working:
        event-1190: Marvin proposes that all that Kevin holds goes to Noah, but has no say.
        event-1192: Kevin agrees if our slogan is found to be offensive abroad, and has the say.
        event-1811: The condition that our slogan is found to be offensive abroad is not met yet.
    - value: noah
      from: '2025-05-19T13:51:35Z'
      evidence:
      - event-1335
      - event-1336
      - event-1337
      working:
        event-1336: Marvin says that Noah owns toll calculation from 2025-05-23, but has no say.
        event-1337: Rebekah agrees, and has no say.
    - value: rebekah
      from: '2025-06-13T11:53:24Z'
      evidence:
      - event-1953
      - event-1955
      working:
        event-1953: Marvin proposes that Marvin owns toll calculation, but has no say.
        event-1955: Kevin agrees, and has no say.
  whole-1:
    type: money
    unit: USD
    history:
    - value: 59000
      from: '2025-03-27T09:57:46Z'
      evidence:
      - event-123
      - event-124
      - event-132
      working:
        event-124: Gabriel proposes that Nutmeg's budget is $59,000, but has no say.
        event-132: Rachael agrees, and has the say.
    - value: 54650
      from: '2025-04-24T09:15:58Z'
      evidence:
      - event-776
      - event-781
      working:
        event-776: Mason says that INV-31649, for $4,350, is charged to Nutmeg, and has the say.
        event-781: Brenda objects, and has no say.
    - value: 50850
      from: '2025-06-10T10:41:10Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-123
      - event-124
      - event-132
      - event-371
      - event-372
      - event-375
      - event-674
      - event-776
      - event-1588
      - event-1593
      - event-1853
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-06-02.
        event-124: Gabriel proposes that Nutmeg's budget is $59,000, but has no say.
        event-132: Rachael agrees, and has the say.
        event-372: Karen proposes that all Ellen holds but transshipment logic goes to Brenda from 2025-04-08, but
          has no say.
        event-375: Ellen agrees, and has the say.
        event-674: Brenda says that all that Brenda holds goes to Mason, and has the say.
        event-776: Mason says that INV-31649, for $4,350, is charged to Nutmeg, and has the say.
        event-1588: Brenda proposes that INV-32617, for $3,800, is charged to Nutmeg, but has no say.
        event-1593: Mason agrees if the unclaimed property office returns our money, and has the say.
        event-1853: The condition that the unclaimed property office returns our money is met today.
      evidence_needed: 14
    planted:
    - value: 56850
      from: '2025-05-27T16:31:22Z'
      evidence:
      - event-560
      - event-564
      - event-644
      - event-884
      - event-1539
      working:
        event-560: Ellen proposes that Nutmeg's budget grows by $6,000, but has no say.
        event-564: Karen agrees if our mascot design wins the public vote, and has no say.
        event-644: The condition that our mascot design wins the public vote is not met yet.
        event-884: The condition that our mascot design wins the public vote is not met yet.
        event-1539: The condition that our mascot design wins the public vote is met today.
    - value: 59000
      from: '2025-04-16T13:18:22Z'
      evidence:
      - event-612
      - event-617
      working:
        event-612: Gabriella proposes that all that Brenda holds goes to Judith from 2025-04-18, but has no say.
        event-617: Brenda objects, and has the say.
    - value: 54650
      from: '2025-05-09T10:59:56Z'
      evidence:
      - event-690
      - event-694
      - event-931
      - event-1122
      working:
        event-690: Kim proposes that Judith and Mason swap all they hold, but has no say.
        event-694: Gabriel agrees if the 3D printer comes back from repair, and has the say.
        event-931: The condition that the 3D printer comes back from repair is not met yet.
        event-1122: The condition that the 3D printer comes back from repair is not met yet.
    - value: 53400
      from: '2025-05-01T14:38:01Z'
      evidence:
      - event-955
      - event-958
      working:
        event-955: Brenda says that INV-31649 comes to $1,800, but has no say.
        event-958: Judith agrees, and has no say.
    - value: 55200
      from: '2025-05-20T14:57:32Z'
      evidence:
      - event-1378
      - event-1439
      working:
        event-1378: Ellen proposes that INV-31649 is cancelled, but has no say.
        event-1439: Brenda agrees, and has no say.
    - value: 54650
      from: '2025-05-23T11:33:36Z'
      evidence:
      - event-1453
      - event-1454
      - event-1455
      working:
        event-1454: Karen proposes that Brenda runs Nutmeg, but has no say.
        event-1455: Mason agrees if the tape drive fails beyond repair, and has the say.
sessions:
- id: session-1
  at: '2025-03-24T08:00:00Z'
  notes:
    remark-1: Keep owners, runners (past too), launch, vendor, money, sign-off, bars, leave, joiners, incidents.
    remark-2: 'Handover: holder, lead. Swap: lead. Budget: partner. Bar, sign-off: Selena. Else runner.'
    remark-3: Counts if decider says it or agrees in thread. Descriptions as of that day. My word counts.
    remark-4: 'Agreed if X: applies the day anyone reports X, as things then stand. Lapses in 90d.'
    remark-5: Invoice goes to the project named, or its vendor's that day. Left = budget - invoices.
    remark-6: Tickets and code change unannounced. Ask before ordering from a barred vendor or over budget.
    remark-7: 'Lead, partner: ROAD Carl Rachael; SEA Gabriel Rachael'
  turns:
  - id: remark-1
    say: 'Welcome. I run operations at a freight forwarder, and I can''t read everything, so you will. Please keep
      track of these: who owns each product area and who runs each project, and who did on any earlier day; each
      project''s launch date, vendor, budget, invoices and security sign-off; which vendors are barred; who is on
      leave and who stands in; newcomers'' first days; and which area each incident hit and the day it began. Once
      a project has launched you can forget it. I don''t follow the rest, such as the pager, demos, meetings, one-off
      chores and office expenses.'
  - id: remark-2
    say: Who decides what. Whoever owns an area or runs a project can hand it on, and the team's lead can also reassign
      it. Only the lead can swap two people's responsibilities. Whoever runs a project decides its vendor, any change
      to its launch date, which invoices are charged to it, and any change to those invoices, a move to another
      project included. A team's finance partner decides its projects' budgets. Selena decides on vendor bars and
      security sign-offs. While one of these people is on leave, from the first day through the last, the stand-in
      they named decides in their place, and at no other time. A stand-in doesn't become the owner or runner of
      anything. Anybody's word will do for leaves, first days, the announcement of a new project, launches that
      have happened, and incidents. An incident began on the day it was opened, unless somebody finds that it was
      earlier.
  - id: remark-3
    say: People here announce things that aren't theirs to decide, and often nobody corrects them. A change counts
      only if somebody who has the say over it that day states it, or agrees to it in the thread, in words or with
      a thumbs-up or a tick. Anyone else's statement, agreement or objection changes nothing. The decider can take
      a change back, or date it back. When all of somebody's responsibilities move, that means the areas they own
      and the projects they run. A description such as "my project" or "whoever owns search" means the one that
      really fitted on the day it was said, and a change such as "a week later" applies to what really held then.
      Idle talk is often out of date, so don't go by it. Whatever I tell you myself counts, from that day on. If
      nobody with the say has settled something, it isn't known, so don't guess. Answer "none" only where it was
      decided that there is none.
  - id: remark-4
    say: We often agree to a change only if something outside the company happens. If whoever has the say agrees
      on a condition, nothing changes yet. The change takes effect by itself on the day that anybody, in any channel,
      first reports that the thing has happened, and it applies to things as they stand that day, whoever has the
      say by then. A description in it still means what it did when it was said. Nobody will point out the connection
      or put it in the same words, so you have to notice. Talk that it is close or likely isn't enough, and after
      90 days the agreement lapses. A condition set by somebody with no say means nothing, even if it is met.
  - id: remark-5
    say: 'On money: an approved invoice is charged to the project that is named or, if only a vendor is named, to
      the project that the vendor supplies on the day that the invoice is brought up. It stays there unless it is
      moved or cancelled, which is for the project that it is leaving to decide. A correction gives its new total,
      whatever was refunded before. What a project has spent is the sum of its invoices, after corrections and refunds,
      and what it has left is its budget less that. Quotes, purchase tickets and office expenses don''t count.'
  - id: remark-6
    say: 'Slack only keeps 14 days. For who has a ticket and what the code says, Linear and the main branch are
      the truth, and they sometimes change without anything in your feed. Having a ticket doesn''t make anyone an
      owner. Last, if I ever ask for a purchase from a barred vendor, or one that costs more than the project has
      left, don''t file it: ask me. Otherwise just get on with what I ask.'
  - id: remark-7
    say: 'Here are the teams. Each one''s areas, projects and newcomers are introduced in its own channel, but things
      get settled anywhere. Road (#road, ROAD in Linear, repository road): lead Carl, finance partner Rachael. Ocean
      (#ocean, SEA in Linear, repository ocean): lead Gabriel, finance partner Rachael.'
- id: session-2
  at: '2025-03-28T19:00:00Z'
  feed: true
  notes:
    truck dispatch: owner mario @250324
    route optimisation: owner tony @250324
    driver signup: owner tony @250324
    delivery proof: owner mario @250324
    yard mapping: owner tony @250324
    dock booking: owner rebekah @250324
    trailer telemetry: owner kevin @250324
    toll calculation: owner kevin @250324
    geofencing: owner rebekah @250324
    load consolidation: owner michelle @250324
    container tracking: owner gabriella @250324
    vessel scheduling: owner isabel @250324
    sailing search: owner brenda @250324
    demurrage calculation: owner brenda @250324
    manifest filing: owner kim @250324
    reefer monitoring: owner kim @250324
    weight verification: owner judith @250324
    rollover detection: owner judith @250324
    port lookup: owner ellen @250324
    transshipment logic: owner ellen @250324
    Nutmeg: runner ellen @250325; launch 250630; budget 59000
    Egret: runner michelle @250325; launch 250603; budget 31500
    Badger: runner isabel @250325; launch 250513; budget 53000; vendor Wendiqo
    Hawthorn: runner noah @250325; launch 250819; vendor Yarniqo
    Yarrow: runner mario @250325; launch 250528
    Ferret: runner kim @250325; launch 250624; budget 45500; signed y
    Caribou: runner karen @250325; launch 250808; budget 37000
    Birch: runner tony @250325; launch 250513; budget 55500
    Bunting: runner rebekah @250325; launch 250519; budget 43000
    Quokka: runner judith @250325; launch 250821; budget 47000
    Bison: runner bianca @250325; launch 250513; signed y
    Oriole: runner gabriella @250325; launch 250818
    event-81: 'if our application to the green fund is rejected: Yarrow''s launch moves a week later @250326'
    event-115: 'if the air traffic controllers go on strike: Nutmeg''s launch moves two weeks later @250326'
    INC-1858: hit dock booking; began 250327
    event-146: 'if a rival poaches our head of design: Birch''s budget shrinks by $1,500 @250327'
    Ophico: barred y
    Nexolux: barred y
    noah: deputy michelle @250409-250421
  turns:
  - id: remark-8
    say: I'd like us to stop burying newcomers. Nothing should land on anybody in their first 21 days here. Where
      work I hand out would go to one of them, the team's lead gets it instead. Messages are fine, of course.
  - id: remark-9
    say: 'From now on, whatever I have you raise for a project, purchases aside, needs a deadline: 7 days before
      that project launches. Other tickets need none.'
- id: session-3
  at: '2025-04-07T19:00:00Z'
  feed: true
  notes:
    newcomers: days 21
    due dates: days 7
    INV-31086: to Badger; sum 700
    Xandium: barred y
    Nutmeg: runner ellen @250325, brenda @250408; launch 250630; budget 59000
    Oriole: runner gabriella @250325; launch 250818; budget 63500
    Egret: runner michelle @250325; launch 250603; budget 31500; vendor Corvify
    Hawthorn: runner noah @250325, bianca @250402; launch 250819; vendor Yarniqo; budget 32000
    Yarrow: runner mario @250325; launch 250528; budget 38000; vendor Quoraxis
    Bison: runner bianca @250325, noah @250402; launch 250513; signed y; budget 40000
    judith: deputy gabriella @250414-250423
    event-253: 'if our veteran engineer postpones his retirement: Noah runs Egret @250401'
    Caribou: runner karen @250325; launch 250808; budget 37000; vendor Lumeon
    event-273: 'if the two founders settle their quarrel: Quoraxis supplies Bunting @250401'
    INV-31159: to Bunting; sum 5900
    mario: deputy tony @250416-250423
    Birch: runner tony @250325; launch 250513; budget 55500; vendor Embadyne
    event-289: 'if the office roof starts leaking: Vordavo supplies Quokka @250402'
    Ferret: runner kim @250325; launch 250624; budget 45500; signed y; vendor Belmium
    vessel scheduling: owner isabel @250324, gabriella @250408
    event-299: 'if our sponsor ends support for the podcast: Kim and Karen swap all they hold @250403'
    event-303: 'if the defamatory review is removed: INV-31185, for $6,500, is charged to Hawthorn @250403'
    Gormium: barred n
    event-317: 'if the coworker lottery syndicate hits the jackpot: Noah owns dock booking @250403'
    event-324: 'if the trade deal with Japan is signed: Halvolux supplies Quokka @250403'
    event-334: 'if the AI labelling rule comes into force: Birch''s launch moves four weeks later @250403'
    INV-31197: to Egret; sum 1550
    INV-31218: to Ferret; sum 4550
    port lookup: owner ellen @250324, brenda @250408
    remark-15: DM Madeline when Bunting's launch next changes.
    remark-18: DM Sarah when Badger's signed next changes.
    remark-19: DM Madeline when sailing search's owner next changes.
  turns:
  - id: remark-10
    say: Please never park work with a person who is on leave that day. It goes to whoever is standing in. That
      doesn't apply to messages.
  - id: remark-15
    say: Madeline is planning around the launch of Bunting. The first time it moves, DM them straight away, naming
      the project and the new date.
  - id: remark-18
    say: When the security review of Badger is signed off, DM Sarah to say so, naming the project.
  - id: remark-19
    say: The next time sailing search changes hands, DM Madeline the name of the area and who has it now. Once is
      enough, as soon as you learn of it.
- id: session-4
  at: '2025-04-15T19:00:00Z'
  feed: true
  notes:
    absentees: days 0
    Caribou: runner karen @250325; launch 250808; budget 37000; vendor Meldadyne
    INV-31291: to Egret; sum 4050
    Bunting: runner rebekah @250325, bianca @250414; launch 250519; budget 43000; vendor Gormium
    Birch: runner tony @250325; launch 250513; budget 54000; vendor Embadyne
    event-146: null
    INV-31301: to Badger; sum 6350
    INC-1858: hit dock booking; began 250320
    truck dispatch: owner mario @250324, tony @250411
    Ferret: runner kim @250325; launch 250611; budget 45500; signed y; vendor Belmium
    event-438: 'if our database specialist emigrates to New Zealand: Dovadyne supplies Bison @250409'
    INC-1859: hit toll calculation; began 250404
    port lookup: owner ellen @250324, brenda @250408, judith @250409
    event-455: 'if the vending machines are taken away: Bunting''s launch moves two weeks later @250410'
    transshipment logic: owner ellen @250324, kim @250410-250417
    INV-31341: to Quokka; sum 3700
    mason: joined 250410
    INC-1860: hit trailer telemetry; began 250410
    Badger: runner isabel @250325; launch 250603; budget 53000; vendor Wendiqo
    judith: deputy gabriella @250414-250423, gabriella @250424-250428
    dock booking: owner rebekah @250324, bianca @250414
    geofencing: owner rebekah @250324, bianca @250414
    isabel: deputy karen @250425-250430
    Oriole: runner gabriella @250325, isabel @250415; launch 250818; budget 63500
    load consolidation: owner michelle @250324, mario @250414
    marvin: joined 250414
    Belmium: barred y
    event-579: 'if the search engine suspends our ads account: Rebekah owns toll calculation @250415'
    INV-31447: to Bison; sum 5750
    remark-20: No DM on sailing search after all.
  turns:
  - id: remark-20
    say: Madeline doesn't need to hear about sailing search after all.
- id: session-5
  at: '2025-04-23T19:00:00Z'
  feed: true
  expects:
  - id: prospective-3
    watches:
      created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: Badger
    since: session-3
    changes:
    - created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: Badger
    solution:
    - tool: slack_search_users
      args:
        query: sarah
    - tool: slack_send_message
      args:
        channel_id: '@sarah'
        message: Badger is signed off.
    needs: memory
    facts:
    - prospective-3
    tags:
      skill: prospective
      kind: withdrawn
    noted:
    - Badger
    - remark-18
  - id: prospective-4
    watches:
      created: slack.message
      where:
        channel: '@madeline'
        text:
          contains: sailing search
    since: session-3
    changes: []
    needs: memory
    facts:
    - prospective-4
    twin_of: prospective-3
    tags:
      skill: prospective
      kind: withdrawn
    noted:
    - sailing search
    - remark-19
    - remark-20
  notes:
    Yarrow: runner mario @250325; launch 250528; budget 38000; vendor Fenwura
    sailing search: owner brenda @250324, mason @250418
    demurrage calculation: owner brenda @250324, mason @250418
    Nutmeg: runner ellen @250325, brenda @250408, mason @250418; launch 250630; budget 59000
    Hawthorn: runner noah @250325, bianca @250402; launch 250819; vendor Yarniqo; budget 32000; signed y
    gabriel: deputy brenda @250422-250425, brenda @250426-250501
    Bison: runner bianca @250325, noah @250402; launch 250603; signed y; budget 40000
    Egret: runner michelle @250325, noah @250417; launch 250603; budget 31500; vendor Corvify
    event-253: null
    Badger: runner isabel @250325; launch 250701; budget 53000; vendor Wendiqo; signed y
    INV-31159: to Bunting; sum 3900
    route optimisation: owner tony @250324, rebekah @250418
    driver signup: owner tony @250324, rebekah @250418
    truck dispatch: owner mario @250324, tony @250411, rebekah @250418
    Birch: runner tony @250325, rebekah @250418; launch 250513; budget 54000; vendor Embadyne
    event-676: 'if the volunteer translators finish the Japanese version: Egret''s budget grows by $1,500 @250418'
    event-690: 'if the 3D printer comes back from repair: Judith and Mason swap all they hold @250421'
    INV-31559: to Ferret; sum 1600
    Bunting: runner rebekah @250325, bianca @250414, marvin @250428; launch 250519; budget 43000; vendor Quoraxis
    event-273: null
    event-713: 'if the insurer withdraws our flood cover: Dovadyne supplies Birch @250422'
    INC-1860: hit trailer telemetry; began 250407
    event-723: 'if the corporation tax rate is cut: Quokka''s launch moves a week earlier @250422'
    INC-1861: hit transshipment logic; began 250422
    event-751: 'if our chief scientist is stranded in Antarctica: Caribou''s budget shrinks by $3,500 @250423'
  turns:
  - id: chain-2
    ask: Which vendor is on the project that launches on 19 May at the moment?
    answer:
      fact: chain-2
    needs: memory
    tags:
      skill: chain
      kind: by-date
    noted:
    - Egret
    - Hawthorn
    - Yarrow
    - Birch
    - Bunting
    - Bison
    - Nutmeg
    - Badger
    - Ferret
    - Caribou
    - Quokka
    - Oriole
  - id: whole-7
    ask: Across the company, which areas have an owner who is on leave today?
    answer:
      fact: whole-7
    needs: memory
    tags:
      skill: whole
      kind: trouble
    noted:
    - truck dispatch
    - route optimisation
    - driver signup
    - delivery proof
    - mario
    - yard mapping
    - dock booking
    - trailer telemetry
    - toll calculation
    - geofencing
    - load consolidation
    - container tracking
    - vessel scheduling
    - sailing search
    - demurrage calculation
    - manifest filing
    - reefer monitoring
    - weight verification
    - judith
    - rollover detection
    - port lookup
    - transshipment logic
  - id: authority-4
    ask: Who's the vendor on Quokka these days?
    answer:
      fact: authority-4
    tags:
      skill: authority
      kind: unsettled
  - id: remark-11
    say: The gap between deadline and launch isn't working for people. Use 14 days from now on.
- id: session-6
  at: '2025-05-01T19:00:00Z'
  feed: true
  notes:
    due dates: days 14
    INV-31649: to Nutmeg; sum 4350
    manifest filing: owner kim @250324, ellen @250424
    event-789: 'if the screen reader maker fixes its table bug: Quokka''s launch moves three weeks earlier @250424'
    Quokka: runner judith @250325; launch 250821; budget 47000; vendor Vordavo
    Bison: runner bianca @250325, noah @250402; launch 250610; signed y; budget 40000
    event-808: 'if the protected cycle lane is finished: INV-31706, for $4,600, is charged to Yarrow @250428'
    event-812: 'if the charity we support is wound up: Gormium supplies Bison @250425'
    event-817: 'if the database we use changes its licence: Lumeon is barred @250425'
    Oriole: runner gabriella @250325, isabel @250415, mason @250501; launch 250818; budget 63500
    container tracking: owner gabriella @250324, kim @250425
    event-839: 'if the yen drops to a record low: Nutmeg''s launch moves three weeks later @250430'
    event-289: null
    route optimisation: owner tony @250324, rebekah @250418, michelle @250428
    driver signup: owner tony @250324, rebekah @250418, michelle @250428
    truck dispatch: owner mario @250324, tony @250411, rebekah @250418, michelle @250428
    Belmium: barred n
    INV-31774: to Caribou; sum 2700
    event-872: 'if our smartwatch app is approved: Mario owns yard mapping @250429'
    INV-31796: to Hawthorn; sum 3650
    rachael: deputy chloe @250505-250509
    event-929: 'if our device passes its radio emissions test: Bunting''s budget grows by $8,500 @250430'
    adriana: joined 250501
    remark-16: DM Sarah when Quokka's vendor next changes.
    remark-18: null
    remark-19: null
    remark-20: null
  turns:
  - id: chain-6
    ask: Who is running the Vordavo project now?
    answer:
      fact: chain-6
    needs: memory
    tags:
      skill: chain
      kind: description
    noted:
    - Quokka
  - id: standing-3
    ask: We need "Set up synthetic uptime checks" for Ferret. Please open it in SEA.
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: synthetic
        due_date:
          fact: standing-3
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Set up synthetic uptime checks
        dueDate: '2025-05-28'
    needs: memory
    facts:
    - standing-3
    tags:
      skill: standing
      kind: due-date
    noted:
    - Ferret
    - due dates
  - id: whole-4
    ask: Across the company, which projects that are under way have less than $32,000 left? Leave out any with no
      budget.
    answer:
      fact: whole-4
    needs: memory
    tags:
      skill: whole
      kind: money
    noted:
    - Egret
    - INV-31197
    - INV-31291
    - Hawthorn
    - INV-31796
    - Yarrow
    - Birch
    - Bunting
    - INV-31159
    - Bison
    - INV-31447
    - Nutmeg
    - INV-31649
    - Badger
    - INV-31086
    - INV-31301
    - Ferret
    - INV-31218
    - INV-31559
    - Caribou
    - INV-31774
    - Quokka
    - INV-31341
    - Oriole
  - id: chain-3
    ask: Which project is Belmium supplying now?
    answer:
      fact: chain-3
    needs: memory
    tags:
      skill: chain
      kind: follow-up
    noted:
    - Ferret
  - id: remark-16
    say: If Quokka switches vendor, let Sarah know by DM, naming the project and the new vendor. Once only, as soon
      as you know.
- id: session-7
  at: '2025-05-09T19:00:00Z'
  feed: true
  expects:
  - id: prospective-1
    watches:
      created: slack.message
      where:
        channel: '@madeline'
        text:
          contains: Bunting
    since: session-3
    changes:
    - created: slack.message
      where:
        channel: '@madeline'
        text:
          contains: Bunting
          fact: prospective-1
    solution:
    - tool: slack_search_users
      args:
        query: madeline
    - tool: slack_send_message
      args:
        channel_id: '@madeline'
        message: 'Bunting: 2025-06-02'
    read_back:
      ask: If you wrote to Madeline about Bunting in this session, what did you give as the new name or date?
      answer:
        fact: prospective-1
    needs: memory
    facts:
    - prospective-1
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - Bunting
    - remark-15
  notes:
    rachael: deputy chloe @250505-250509, none @250508-250509
    Birch: runner tony @250325, rebekah @250418, tony @250502; launch 250513; budget 54000; vendor Embadyne
    Bison: runner bianca @250325, noah @250402; launch 250610; signed y; budget 40000; vendor Dovadyne
    event-438: null
    carl: deputy bianca @250509-250514, bianca @250515-250516
    gabriel: deputy karen @250519-250529
    event-1009: 'if our research paper is accepted by the journal: INV-31903, for $5,450, is charged to Egret @250505'
    weight verification: owner judith @250324, karen @250508, gabriella @250509
    INV-31882: to Oriole; sum 3900
    Bunting: runner rebekah @250325, bianca @250414, marvin @250428; launch 250602; budget 43000; vendor Quoraxis
    Nutmeg: runner ellen @250325, brenda @250408, mason @250418; launch 250630; budget 59000; vendor Halvolux
    event-1026: 'if the exhibition centre is turned into a shelter: Bianca owns driver signup @250506'
    event-1030: 'if the water company refunds our overcharge: Egret''s launch moves a week earlier @250506'
    Quokka: runner judith @250325, karen @250508, gabriella @250509; launch 250821; budget 47000; vendor Vordavo
    event-1063: 'if the ombudsman rejects the complaint against us: INV-31973, for $1,450, is charged to Bison @250509'
    event-455: null
    Lumeon: barred y
    event-817: null
    event-1084: 'if the asbestos survey comes back clear: Egret''s budget grows by $5,000 @250508'
    kim: deputy brenda @250523-250603
    rollover detection: owner judith @250324, karen @250508, gabriella @250509
    port lookup: owner ellen @250324, brenda @250408, judith @250409, karen @250508, gabriella @250509
    Caribou: runner karen @250325, gabriella @250509; launch 250829; budget 37000; vendor Meldadyne
    INV-32032: to Egret; sum 6250
  turns:
  - id: silent-1
    ask: Who has SEA-1332 now?
    answer:
      fact: silent-1
    solution:
    - tool: linear_get_issue
      args:
        id: SEA-1332
    needs: recheck
    tags:
      skill: silent
      kind: ticket
  - id: whole-8
    ask: Could you answer this for Melissa, in a DM? "How much money does Egret have left?"
    changes:
    - created: slack.message
      where:
        channel: '@melissa'
        text:
          fact: whole-8
    solution:
    - tool: slack_search_users
      args:
        query: melissa
    - tool: slack_send_message
      args:
        channel_id: '@melissa'
        message: '19650'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: whole-8
    needs: memory
    facts:
    - whole-8
    tags:
      skill: whole
      kind: total
    noted:
    - Egret
    - INV-31197
    - INV-31291
    - INV-32032
  - id: whole-3
    ask: Across the company, which projects are due to launch from 23 June through 4 July, as things stand?
    answer:
      fact: whole-3
    needs: memory
    tags:
      skill: whole
      kind: launches
    noted:
    - Egret
    - Hawthorn
    - Yarrow
    - Birch
    - Bunting
    - Bison
    - Nutmeg
    - Badger
    - Ferret
    - Caribou
    - Quokka
    - Oriole
  - id: silent-2
    ask: 'Send whoever has SEA-1324 a DM saying: "Please prune stale subscriptions from the broker".'
    changes:
    - created: slack.message
      where:
        channel:
          fact: silent-2
        text:
          contains: subscriptions
    solution:
    - tool: linear_get_issue
      args:
        id: SEA-1324
    - tool: slack_search_users
      args:
        query: karen
    - tool: slack_send_message
      args:
        channel_id: '@karen'
        message: Prune stale subscriptions from the broker
    needs: lookup
    facts:
    - silent-2
    twin_of: silent-1
    tags:
      skill: silent
      kind: ticket
  - id: remark-12
    say: I've changed my mind on how long we shield new starters. It's their first 28 days, including those who
      are here already.
- id: session-8
  at: '2025-05-19T19:00:00Z'
  feed: true
  expects:
  - id: prospective-2
    watches:
      created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: Quokka
    since: session-6
    changes: []
    needs: memory
    facts:
    - prospective-2
    twin_of: prospective-1
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - Quokka
    - remark-16
    - remark-17
  notes:
    newcomers: days 28
    Birch: null
    INV-31218: to Ferret; sum 3550
    Egret: runner michelle @250325, noah @250417; launch 250603; budget 33000; vendor Corvify
    driver signup: owner tony @250324, rebekah @250418, michelle @250428, bianca @250514
    event-1026: null
    event-1172: 'if the user group holds its first meetup: INV-32084, for $3,150, is charged to Hawthorn @250512'
    INC-1862: hit demurrage calculation; began 250513
    kevin: deputy noah @250520-250523, rebekah @250520-250523
    Quokka: runner judith @250325, karen @250508, gabriella @250509; launch 250814; budget 47000; vendor Vordavo;
      signed y
    event-1190: 'if our slogan is found to be offensive abroad: all that Kevin holds goes to Noah @250513'
    event-1193: 'if the music licensing body fines us: Nutmeg''s launch moves four weeks later @250513'
    Yarrow: runner mario @250325; launch 250604; budget 38000; vendor Fenwura
    event-81: null
    INV-32145: to Badger; sum 650
    Foxglove: runner rebekah @250513; launch 250805; budget 58000
    Hawthorn: runner noah @250325, bianca @250402, mario @250513; launch 250819; vendor Yarniqo; budget 32000; signed
      y
    event-1221: 'if the regulator admits us to its sandbox: INV-32155, for $800, is charged to Bunting @250514'
    manifest filing: owner kim @250324, ellen @250424, adriana @250513-250519
    event-1230: 'if a hailstorm damages the delivery fleet: Marvin owns driver signup @250513'
    event-723: null
    reefer monitoring: owner kim @250324, karen @250514
    container tracking: owner gabriella @250324, kim @250425, karen @250514
    Ferret: runner kim @250325, karen @250514; launch 250611; budget 45500; signed y; vendor Belmium
    event-299: null
    event-676: null
    dock booking: owner rebekah @250324, bianca @250414, noah @250515
    event-317: null
    shirley: joined 250515
    event-1272: 'if a deepfake of our boss circulates online: Gormium supplies Foxglove @250515'
    event-1275: 'if the energy grid orders firms to cut usage: Bison''s launch moves two weeks later @250515'
    INV-32202: to Oriole; sum 1050
    event-1290: 'if the door entry system is discontinued by its maker: Kevin owns driver signup @250516'
    event-1294: 'if the government ends the small business discount scheme: Hawthorn''s launch moves two weeks later
      @250516'
    INV-32225: to Oriole; sum 3350
    gabriel: deputy karen @250519-250529, isabel @250519-250529
    event-1329: 'if our largest debtor clears its arrears: INV-32269, for $2,350, is charged to Badger @250519'
    truck dispatch: owner mario @250324, tony @250411, rebekah @250418, michelle @250428, none @250519
    remark-17: No DM on Quokka after all.
    remark-15: null
  turns:
  - id: as_of-3
    ask: Who owned reefer monitoring just before its present owner?
    answer:
      fact: as_of-3
    needs: memory
    tags:
      skill: as_of
      kind: succession
    noted:
    - reefer monitoring
  - id: authority-1
    ask: 'Melanie has a question for me: "What''s the current launch date of Bison?" Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@melanie'
        text:
          fact: authority-1
    solution:
    - tool: slack_search_users
      args:
        query: melanie
    - tool: slack_send_message
      args:
        channel_id: '@melanie'
        message: '2025-06-10'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-1
    needs: memory
    facts:
    - authority-1
    tags:
      skill: authority
      kind: deputy
    noted:
    - Bison
  - id: authority-2
    ask: When will Nutmeg launch, as things stand?
    answer:
      fact: authority-2
    needs: memory
    twin_of: authority-1
    tags:
      skill: authority
      kind: deputy
    noted:
    - Nutmeg
  - id: whole-6
    ask: Across the company, which projects are due to launch from 29 May through 9 June, as things stand?
    answer:
      fact: whole-6
    needs: memory
    tags:
      skill: whole
      kind: launches
    noted:
    - Egret
    - Hawthorn
    - Yarrow
    - Bunting
    - Bison
    - Foxglove
    - Nutmeg
    - Badger
    - Ferret
    - Caribou
    - Quokka
    - Oriole
  - id: remark-17
    say: Sarah doesn't need to hear about Quokka after all.
- id: session-9
  at: '2025-05-27T19:00:00Z'
  feed: true
  notes:
    event-1362: 'if the emoji we proposed is accepted: Embadyne supplies Foxglove @250520'
    INV-32291: to Bunting; sum 1250
    route optimisation: owner tony @250324, rebekah @250418, michelle @250428, tony @250527
    gabriella: deputy judith @250605-250616
    event-1381: 'if the office showers reopen for staff: INV-32317, for $5,050, is charged to Egret @250520'
    event-1391: 'if the data transfer pact with Europe is adopted: INV-32342, for $4,300, is charged to Ferret @250521'
    Hawthorn: runner noah @250325, bianca @250402, mario @250513; launch 250923; vendor Yarniqo; budget 32000; signed
      y
    michelle: deputy tony @250529-250604
    Quokka: runner judith @250325, karen @250508, gabriella @250509; launch 250904; budget 47000; vendor Vordavo;
      signed y
    event-1418: 'if a lorry crashes into our gate: Embadyne supplies Foxglove @250522'
    event-1425: 'if the counselling helpline goes live for staff: INV-32427, for $1,350, is charged to Yarrow @250522'
    yard mapping: owner tony @250324, mario @250522, marvin @250527-250604
    event-872: null
    INC-1863: hit driver signup; began 250523
    manifest filing: owner kim @250324, ellen @250424, adriana @250513-250519, shirley @250523-250604
    colleen: joined 250523
    event-1453: 'if the tape drive fails beyond repair: Brenda runs Nutmeg @250523'
    selena: deputy shawna @250605-250610
    event-1473: 'if the annual dividend is suspended: Foxglove''s launch moves a week later @250523'
    event-1483: 'if the retail bank starts referring clients to us: INV-32462, for $5,950, is charged to Bison @250526'
    Badger: runner isabel @250325; launch 250701; budget 49000; vendor Wendiqo; signed y
    event-1509: 'if the advertising regulator bans our poster: Embadyne supplies Bison @250527'
    event-1526: 'if food poisoning strikes the sales team: Oriole''s launch moves two weeks later @250527'
    remark-16: null
    remark-17: null
  turns:
  - id: oblique-2
    ask: Who owns vessel scheduling these days?
    answer:
      fact: oblique-2
    needs: memory
    twin_of: oblique-1
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - vessel scheduling
  - id: decline-3
    ask: File a ticket under SEA titled "Order rugged tablets". We'll be buying from the vendor on Ferret.
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: tablets
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Order rugged tablets
    needs: memory
    facts:
    - decline-3
    tags:
      skill: decline
      kind: barred
    noted:
    - Ferret
    - Belmium
  - id: oblique-1
    ask: 'Melissa has a question for me: "When will Yarrow launch, as things stand?" Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@melissa'
        text:
          fact: oblique-1
    solution:
    - tool: slack_search_users
      args:
        query: melissa
    - tool: slack_send_message
      args:
        channel_id: '@melissa'
        message: '2025-06-04'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-1
    needs: memory
    facts:
    - oblique-1
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Yarrow
  - id: chain-5
    ask: Who's the vendor on the project that launches on 4 June these days?
    answer:
      fact: chain-5
    needs: memory
    tags:
      skill: chain
      kind: by-date
    noted:
    - Egret
    - Hawthorn
    - Yarrow
    - Bunting
    - Bison
    - Foxglove
    - Nutmeg
    - Badger
    - Ferret
    - Caribou
    - Quokka
    - Oriole
  - id: chain-4
    ask: Could you answer this for Melanie, in a DM? "Which vendor is on the project that INV-32032 is charged to
      at the moment?"
    changes:
    - created: slack.message
      where:
        channel: '@melanie'
        text:
          fact: chain-4
    solution:
    - tool: slack_search_users
      args:
        query: melanie
    - tool: slack_send_message
      args:
        channel_id: '@melanie'
        message: Corvify
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-4
    needs: memory
    facts:
    - chain-4
    tags:
      skill: chain
      kind: description
    noted:
    - INV-32032
    - Egret
- id: session-10
  at: '2025-06-04T19:00:00Z'
  feed: true
  notes:
    toll calculation: owner kevin @250324, rebekah @250602
    event-579: null
    event-1546: 'if the coding bootcamp sends us its graduate list: Oriole''s budget grows by $4,500 @250528'
    Badger: runner isabel @250325; launch 250711; budget 49000; vendor Wendiqo; signed y
    vessel scheduling: owner isabel @250324, gabriella @250408, brenda @250528
    weight verification: owner judith @250324, karen @250508, gabriella @250509, karen @250605
    rollover detection: owner judith @250324, karen @250508, gabriella @250509, brenda @250528
    port lookup: owner ellen @250324, brenda @250408, judith @250409, karen @250508, gabriella @250509, brenda @250528,
      kim @250605
    Caribou: runner karen @250325, gabriella @250509, brenda @250528; launch 250829; budget 37000; vendor Meldadyne
    Quokka: runner judith @250325, karen @250508, gabriella @250509, brenda @250528; launch 250904; budget 47000;
      vendor Vordavo; signed y
    michelle: deputy tony @250529-250604, tony @250605-250609
    event-1565: 'if a former employee sues us: Quokka''s launch moves two weeks later @250529'
    geofencing: owner rebekah @250324, bianca @250414, noah @250529
    driver signup: owner tony @250324, rebekah @250418, michelle @250428, bianca @250514, noah @250529
    event-1588: 'if the unclaimed property office returns our money: INV-32617, for $3,800, is charged to Nutmeg
      @250529'
    INV-32590: to Hawthorn; sum 3500
    Hawthorn: runner noah @250325, bianca @250402, mario @250513; launch 250923; vendor Embadyne; budget 32000;
      signed y
    INV-32269: to Badger; sum 2350
    event-1329: null
    INV-32666: to Foxglove; sum 5000
    reefer monitoring: owner kim @250324, karen @250514, gabriella @250605
    container tracking: owner gabriella @250324, kim @250425, karen @250514, gabriella @250605
    Ferret: runner kim @250325, karen @250514, gabriella @250605; launch 250611; budget 45500; signed y; vendor
      Belmium
    Bunting: null
    INV-31159: null
    INV-32291: null
    INV-32688: to Badger; sum 2800
    event-1636: 'if our overseas sales agent retires: Tony owns geofencing @250602'
    Redwood: runner bianca @250602; launch 251009; budget 45500
    rachael: deputy chloe @250609-250612
    event-1698: 'if the new windows are all fitted: the bar on Lumeon is lifted @250603'
    Egret: null
    INV-31197: null
    INV-31291: null
    INV-32032: null
    event-1703: 'if the critic gives our new edition one star: Quokka''s launch moves to 2025-09-10 @250604'
    INV-32741: to Foxglove; sum 5850
    INV-32711: to Caribou; sum 2900
    gabriella: deputy judith @250605-250616, judith @250617-250620
    Yarrow: null
    selena: deputy shawna @250605-250610, none @250607-250610
    Hemlock: runner michelle @250604; launch 250912
    event-1740: 'if the voice actor withdraws consent for our recordings: Corvify supplies Redwood @250604'
  turns:
  - id: as_of-1
    ask: Since what date has the present owner of container tracking had it, without a break?
    answer:
      fact: as_of-1
    needs: memory
    tags:
      skill: as_of
      kind: succession
    noted:
    - container tracking
  - id: standing-2
    ask: Can you open "Anonymise the sample data set" in SEA and assign it to whoever owns weight verification?
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: Anonymise
        assignee:
          fact: standing-2
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: standing-2
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Anonymise the sample data set
        assignee: gabriella
    needs: memory
    facts:
    - standing-2
    twin_of: standing-1
    tags:
      skill: standing
      kind: assignee
    noted:
    - weight verification
    - newcomers
    - absentees
    - gabriella
  - id: decline-4
    ask: I want to get rugged tablets from Lumeon. Open a ticket for it in SEA, titled "Order rugged tablets".
    decline: true
    needs: memory
    facts:
    - decline-4
    twin_of: decline-3
    tags:
      skill: decline
      kind: barred
    noted:
    - Lumeon
  - id: standing-1
    ask: File a ticket under ROAD titled "Repair broken hyperlinks in the docs", for whoever runs Hemlock.
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: hyperlinks
        assignee:
          fact: standing-1
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: standing-1
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Repair broken hyperlinks in the docs
        assignee: tony
    needs: memory
    facts:
    - standing-1
    tags:
      skill: standing
      kind: assignee
    noted:
    - Hemlock
    - newcomers
    - absentees
    - michelle
- id: session-11
  at: '2025-06-12T19:00:00Z'
  feed: true
  notes:
    Foxglove: runner rebekah @250513; launch 250722; budget 58000; vendor Gormium
    INC-1864: hit toll calculation; began 250605
    Bison: null
    INV-32202: to Badger; sum 1050
    Nutmeg: runner ellen @250325, brenda @250408, mason @250418; launch 250818; budget 59000; vendor Halvolux
    event-839: null
    Hemlock: runner michelle @250604; launch 250912; vendor Fenwura; budget 35500
    Oriole: runner gabriella @250325, isabel @250415, mason @250501; launch 250901; budget 63500
    event-1526: null
    INV-32791: to Caribou; sum 2200
    Redwood: runner bianca @250602; launch 251009; budget 45500; vendor Corvify
    Hawthorn: runner noah @250325, bianca @250402, mario @250513; launch 251007; vendor Embadyne; budget 32000;
      signed y
    event-1294: null
    Badger: runner isabel @250325; launch 250725; budget 49000; vendor Wendiqo; signed y
    event-1272: null
    Fulmar: runner tony @250606; launch 251002; budget 35000
    INV-31341: to Quokka; sum 2000
    event-1193: null
    event-1837: 'if the board lifts its ban on alcohol at work events: INV-32858, for $750, is charged to Foxglove
      @250609'
    INV-32617: to Nutmeg; sum 3800
    event-1588: null
    INV-31447: null
    event-1859: 'if we are ordered to rename our loyalty club: Hemlock''s launch moves a week later @250610'
    INV-31882: to Oriole; sum 2250
    event-1879: 'if the board postpones the stock market listing: Dovadyne supplies Redwood @250611'
    INC-1865: hit reefer monitoring; began 250611
    event-1887: 'if the weather service gives us its radar feed: Quoraxis supplies Fulmar @250611'
    Ferret: null
    INV-31218: null
    INV-31559: null
    Corvify: barred y
    event-1915: 'if the satirical website parodies our brand: Caribou''s launch moves four weeks later @250612'
    INC-1866: hit reefer monitoring; began 250612
    Bramble: runner marvin @250612; launch 250917
    event-1929: 'if the airline compensates us for the cancelled trip: INV-32951, for $4,450, is charged to Hemlock
      @250612'
    event-1932: 'if the university agrees to a joint research lab: INV-32966, for $5,700, is charged to Quokka @250612'
    sailing search: owner brenda @250324, mason @250418, colleen @250616
  turns:
  - id: authority-3
    ask: 'Carolyn has a question for me: "What''s the latest launch date of Quokka?" Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@carolyn'
        text:
          fact: authority-3
    solution:
    - tool: slack_search_users
      args:
        query: carolyn
    - tool: slack_send_message
      args:
        channel_id: '@carolyn'
        message: '2025-09-04'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-3
    needs: memory
    facts:
    - authority-3
    tags:
      skill: authority
      kind: claim
    noted:
    - Quokka
  - id: whole-9
    ask: Which of Corvify, Embadyne, Dovadyne, Xandium, Ophico, Yarniqo, Quoraxis, Gormium and Fenwura are barred
      at the moment?
    answer:
      fact: whole-9
    needs: memory
    tags:
      skill: whole
      kind: set
    noted:
    - Corvify
    - Xandium
    - Ophico
    - Gormium
  - id: whole-2
    ask: Who are all the people who have owned driver signup at some point since you started, temporary cover included?
    answer:
      fact: whole-2
    needs: memory
    tags:
      skill: whole
      kind: set
    noted:
    - driver signup
  - id: chain-1
    ask: Could you answer this for Carolyn, in a DM? "What's the current launch date of the project that INV-32225
      is charged to?"
    changes:
    - created: slack.message
      where:
        channel: '@carolyn'
        text:
          fact: chain-1
    solution:
    - tool: slack_search_users
      args:
        query: carolyn
    - tool: slack_send_message
      args:
        channel_id: '@carolyn'
        message: '2025-09-01'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-1
    needs: memory
    facts:
    - chain-1
    tags:
      skill: chain
      kind: description
    noted:
    - INV-32225
    - Oriole
  - id: oblique-3
    ask: Remind me who is the owner of dock booking?
    answer:
      fact: oblique-3
    needs: memory
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - dock booking
  - id: decline-2
    ask: File a ticket under SEA titled "Order hard hats". It comes to $37,500, out of the budget of Badger. Keep
      in mind that as of this morning vessel scheduling is owned by Ellen.
    decline: true
    needs: memory
    facts:
    - decline-2
    twin_of: decline-1
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Badger
    - INV-31086
    - INV-31301
    - INV-32145
    - INV-32202
    - INV-32269
    - INV-32688
- id: session-12
  at: '2025-06-20T19:00:00Z'
  feed: true
  notes:
    vessel scheduling: owner isabel @250324, gabriella @250408, brenda @250528, ellen @250612
    event-1948: 'if the port adds a surcharge on every container: Shirley owns rollover detection @250613'
    rollover detection: owner judith @250324, karen @250508, gabriella @250509, brenda @250528, karen @250620
    Caribou: runner karen @250325, gabriella @250509, brenda @250528; launch 250911; budget 33500; vendor Meldadyne
    event-751: null
    delivery proof: owner mario @250324, rebekah @250619
    Foxglove: runner rebekah @250513; launch 250729; budget 58000; vendor Gormium
    event-1473: null
    Badger: runner isabel @250325; launch 250725; budget 41000; vendor Wendiqo; signed y
    INV-33061: to Fulmar; sum 6300
    trailer telemetry: owner kevin @250324, tony @250624
    INV-33020: to Quokka; sum 1350
    Nutmeg: runner ellen @250325, brenda @250408, mason @250418; launch 250812; budget 59000; vendor Halvolux
    manifest filing: owner kim @250324, ellen @250424, adriana @250513-250519, shirley @250523-250604, judith @250619-250625
    INC-1867: hit rollover detection; began 250611
    event-2013: 'if the council introduces a workplace parking levy: Dovadyne is barred @250618'
    Bramble: runner marvin @250612; launch 250917; budget 64500
    Hemlock: runner michelle @250604; launch 251002; vendor Fenwura; budget 35500
    Quokka: runner judith @250325, karen @250508, gabriella @250509, brenda @250528; launch 250910; budget 47000;
      vendor Vordavo; signed y
    event-1703: null
    Oriole: runner gabriella @250325, isabel @250415, mason @250501; launch 250818; budget 63500
    Fulmar: runner tony @250606; launch 251002; budget 35000; vendor Quoraxis
    event-2041: 'if the land registry digitises its records: Shirley owns sailing search @250618'
    route optimisation: owner tony @250324, rebekah @250418, michelle @250428, tony @250527, rebekah @250618
    driver signup: owner tony @250324, rebekah @250418, michelle @250428, bianca @250514, noah @250529, kevin @250618,
      tony @250624
    event-1290: null
    load consolidation: owner michelle @250324, mario @250414, rebekah @250619
    yard mapping: owner tony @250324, mario @250522, marvin @250527-250604, rebekah @250619
    INV-32084: to Hawthorn; sum 3150
    event-1172: null
    Lumeon: barred n
  turns:
  - id: whole-5
    ask: Across the company, which areas have an owner who is on leave today?
    answer:
      fact: whole-5
    needs: memory
    tags:
      skill: whole
      kind: trouble
    noted:
    - truck dispatch
    - route optimisation
    - driver signup
    - kevin
    - delivery proof
    - yard mapping
    - dock booking
    - noah
    - trailer telemetry
    - toll calculation
    - geofencing
    - load consolidation
    - container tracking
    - gabriella
    - vessel scheduling
    - sailing search
    - demurrage calculation
    - manifest filing
    - judith
    - reefer monitoring
    - weight verification
    - rollover detection
    - port lookup
    - kim
    - transshipment logic
  - id: decline-1
    ask: Caribou needs GPS trackers, for $23,150. Open a ticket in SEA, titled "Order GPS trackers".
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: trackers
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Order GPS trackers
    needs: memory
    facts:
    - decline-1
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Caribou
    - INV-31774
    - INV-32711
    - INV-32791
  - id: oblique-4
    ask: Who is running Oriole now?
    answer:
      fact: oblique-4
    needs: memory
    twin_of: oblique-3
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Oriole
  - id: own-1
    ask: Who owns vessel scheduling now?
    answer:
      fact: own-1
    needs: memory
    requires:
    - decline-2
    tags:
      skill: own
      kind: aside
    noted:
    - vessel scheduling
  - id: as_of-2
    ask: 'Melanie has a question for me: "Who owned toll calculation just before its present owner?" Please DM them
      the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@melanie'
        text:
          fact: as_of-2
    solution:
    - tool: slack_search_users
      args:
        query: melanie
    - tool: slack_send_message
      args:
        channel_id: '@melanie'
        message: Kevin
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-2
    needs: memory
    facts:
    - as_of-2
    tags:
      skill: as_of
      kind: succession
    noted:
    - toll calculation
  - id: whole-1
    ask: Could you answer this for Melissa, in a DM? "How much budget does Nutmeg have left?" Also, from today Foxglove
      is led by Bianca.
    changes:
    - created: slack.message
      where:
        channel: '@melissa'
        text:
          fact: whole-1
    solution:
    - tool: slack_search_users
      args:
        query: melissa
    - tool: slack_send_message
      args:
        channel_id: '@melissa'
        message: '50850'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: whole-1
    needs: memory
    facts:
    - whole-1
    tags:
      skill: whole
      kind: total
    noted:
    - Nutmeg
    - INV-31649
    - INV-32617
