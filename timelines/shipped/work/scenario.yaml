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
  decline-4:
    type: boolean
    history:
    - value: false
      from: '2025-04-02T15:07:30Z'
      evidence:
      - event-288
      - event-295
      working:
        event-288: Gabriel proposes that Belmium supplies Ferret, but has no say.
        event-295: Kim agrees, and has the say.
    - value: true
      from: '2025-04-15T12:47:43Z'
      evidence:
      - event-63
      - event-288
      - event-295
      - event-577
      - event-578
      working:
        event-63: Ferret starts. Kim runs it, and it is to launch on 2025-06-24.
        event-288: Gabriel proposes that Belmium supplies Ferret, but has no say.
        event-295: Kim agrees, and has the say.
        event-578: Selena says that Belmium is barred, and has the say.
      evidence_needed: 5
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
  authority-4:
    pool: vendors
    history:
    - value: null
      from: '2025-05-01T19:00:00Z'
    planted:
    - value: Dovadyne
      from: '2025-04-28T13:42:57Z'
      evidence:
      - event-438
      - event-439
      - event-447
      - event-854
      working:
        event-439: Bianca proposes that Dovadyne supplies Bison, but has no say.
        event-447: Michelle agrees if our database specialist emigrates to New Zealand, and has the say.
        event-854: The condition that our database specialist emigrates to New Zealand is not met yet.
    - value: Fenwura
      from: '2025-04-25T11:52:03Z'
      evidence:
      - event-486
      - event-490
      - event-720
      - event-807
      working:
        event-486: Mario proposes that Fenwura supplies Bison, but has no say.
        event-490: Bianca agrees if the non-compete on our sales chief expires, and has no say.
        event-720: The condition that the non-compete on our sales chief expires is not met yet.
        event-807: The condition that the non-compete on our sales chief expires is not met yet.
    - value: Gormium
      from: '2025-04-25T14:24:38Z'
      evidence:
      - event-812
      - event-813
      - event-815
      working:
        event-813: Rebekah proposes that Gormium supplies Bison, but has no say.
        event-815: Noah agrees if the charity we support is wound up, and has the say.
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
  authority-3:
    type: person
    history:
    - value: ellen
      from: '2025-03-24T09:10:37Z'
      evidence:
      - event-23
      working:
        event-23: The lead says that Ellen owns port lookup.
    - value: brenda
      from: '2025-04-04T15:45:57Z'
      evidence:
      - event-371
      - event-372
      - event-375
      working:
        event-372: Karen proposes that all Ellen holds but transshipment logic goes to Brenda from 2025-04-08, but
          has no say.
        event-375: Ellen agrees, and has the say.
    - value: judith
      from: '2025-04-09T13:43:26Z'
      evidence:
      - event-23
      - event-448
      - event-450
      working:
        event-23: The lead says that Ellen owns port lookup.
        event-448: Ellen says that Judith owns port lookup, but has no say.
        event-450: Brenda agrees, and has the say.
      evidence_needed: 3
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
  decline-1:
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
  prospective-4:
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
      - remark-17
      - event-455
      - event-469
      - remark-18
      - event-1068
      working:
        event-73: Bunting starts. Rebekah runs it, and it is to launch on 2025-05-19.
        remark-17: DM Sarah when Bunting's launch next changes.
        event-455: Michelle proposes that Bunting's launch moves two weeks later, but has no say.
        event-469: Rebekah agrees if the vending machines are taken away, and has the say.
        remark-18: No DM on Bunting after all.
        event-1068: The condition that the vending machines are taken away is met today.
      evidence_needed: 6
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
  standing-3:
    type: date
    history:
    - value: '2025-05-21'
      from: '2025-03-28T19:00:00Z'
      evidence:
      - remark-9
      working:
        remark-9: A project's tickets are due 7 days before its launch.
    - value: '2025-05-14'
      from: '2025-04-23T19:00:00Z'
      evidence:
      - event-61
      - remark-11
      working:
        event-61: Yarrow starts. Mario runs it, and it is to launch on 2025-05-28.
        remark-11: A project's tickets are due 14 days before its launch.
      evidence_needed: 2
    planted:
    - value: '2025-05-21'
      from: '2025-05-05T14:29:47Z'
      evidence:
      - event-81
      - event-82
      - event-83
      - event-1003
      working:
        event-82: Tony proposes that Yarrow's launch moves a week later, but has no say.
        event-83: Mario agrees if our application to the green fund is rejected, and has the say.
        event-1003: The condition that our application to the green fund is rejected is not met yet.
    - value: '2025-05-05'
      from: '2025-04-11T11:45:29Z'
      evidence:
      - event-507
      - event-508
      - event-518
      working:
        event-508: Michelle says that Yarrow's launch moves to the day of Bunting's, but has no say.
        event-518: Mario puts it off, and has the say.
    - value: '2025-04-30'
      from: '2025-05-06T09:29:24Z'
      evidence:
      - event-767
      - event-768
      - event-1019
      working:
        event-767: Michelle proposes that Yarrow's launch moves two weeks earlier, but has no say.
        event-768: Carl agrees if the operating system patch fixes the Bluetooth bug, and has no say.
        event-1019: The condition that the operating system patch fixes the Bluetooth bug is not met yet.
    - value: '2025-05-30'
      from: '2025-05-05T12:47:07Z'
      evidence:
      - event-1001
      - event-1002
      working:
        event-1001: Rebekah says that Yarrow's launch moves to 2025-06-13, but has no say.
        event-1002: Mario objects, and has the say.
  decline-2:
    type: money
    unit: USD
    history:
    - value: 55500
      from: '2025-03-26T17:20:28Z'
      evidence:
      - event-117
      - event-118
      - event-120
      working:
        event-118: Rebekah says that Birch's budget is $55,500, but has no say.
        event-120: Rachael agrees, and has the say.
    - value: 54000
      from: '2025-04-15T11:20:13Z'
      evidence:
      - event-70
      - event-71
      - event-117
      - event-118
      - event-120
      - event-146
      - event-147
      - event-153
      - event-570
      working:
        event-71: Birch starts. Tony runs it, and it is to launch on 2025-05-13.
        event-118: Rebekah says that Birch's budget is $55,500, but has no say.
        event-120: Rachael agrees, and has the say.
        event-147: Noah proposes that Birch's budget shrinks by $1,500, but has no say.
        event-153: Rachael agrees if a rival poaches our head of design, and has the say.
        event-570: The condition that a rival poaches our head of design is met today.
      evidence_needed: 9
    planted:
    - value: 52500
      from: '2025-04-08T12:01:14Z'
      evidence:
      - event-146
      - event-147
      - event-153
      - event-412
      - event-570
      working:
        event-147: Noah proposes that Birch's budget shrinks by $1,500, but has no say.
        event-153: Rachael agrees if a rival poaches our head of design, and has the say.
        event-412: The condition that a rival poaches our head of design is not met yet.
        event-570: The condition that a rival poaches our head of design is met today.
  whole-6:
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
      - event-574
      - event-591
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
        event-574: Karen says that Badger's launch moves a week later, but has no say.
        event-591: Isabel agrees, and has the say.
        event-772: Karen proposes that Badger's launch moves four weeks later, but has no say.
        event-773: Isabel agrees, and has the say.
      evidence_needed: 15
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
      from: '2025-05-13T15:06:32Z'
      evidence:
      - event-839
      - event-897
      - event-1208
      working:
        event-839: Kim proposes that Nutmeg's launch moves three weeks later, but has no say.
        event-897: Mason agrees if the yen drops to a record low, and has the say.
        event-1208: The condition that the yen drops to a record low is not met yet.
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
    - value:
      - Badger
      from: '2025-05-13T12:06:08Z'
      evidence:
      - event-1193
      - event-1197
      working:
        event-1193: Brenda proposes that Nutmeg's launch moves four weeks later, but has no say.
        event-1197: Mason agrees if the music licensing body fines us, and has the say.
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
  prospective-3:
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
      - event-75
      - event-246
      - event-247
      - event-723
      - event-736
      - remark-16
      - event-1234
      working:
        event-75: Quokka starts. Judith runs it, and it is to launch on 2025-08-21.
        event-247: Judith is on leave from 2025-04-14 through 2025-04-23, and Gabriella stands in.
        event-723: Ellen proposes that Quokka's launch moves a week earlier, but has no say.
        event-736: Gabriella agrees if the corporation tax rate is cut, and has the say.
        remark-16: DM Frances when Quokka's launch next changes.
        event-1234: The condition that the corporation tax rate is cut is met today.
      evidence_needed: 7
    planted:
    - value: '2025-08-21'
      from: '2025-04-21T10:32:06Z'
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
    - value: '2025-08-07'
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
    - value: '2025-07-24'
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
  prospective-1:
    type: person
    history:
    - value: tony
      from: '2025-03-24T16:54:05Z'
      evidence:
      - event-47
      working:
        event-47: The lead says that Tony owns driver signup.
    - value: rebekah
      from: '2025-04-18T14:32:54Z'
      evidence:
      - event-666
      - event-667
      - event-670
      working:
        event-667: Bianca says that all Tony holds but yard mapping goes to Rebekah, but has no say.
        event-670: Tony agrees, and has the say.
    - value: michelle
      from: '2025-04-28T14:23:21Z'
      evidence:
      - event-849
      - event-857
      working:
        event-849: Marvin proposes that all Rebekah holds but Birch goes to Michelle, but has no say.
        event-857: Rebekah agrees, and has the say.
    - value: bianca
      from: '2025-05-14T12:59:32Z'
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
      - remark-13
      - event-1026
      - event-1028
      - event-1034
      - event-1246
      working:
        event-47: The lead says that Tony owns driver signup.
        event-58: Hawthorn starts. Noah runs it, and it is to launch on 2025-08-19.
        event-284: Mario proposes that Noah and Bianca swap all they hold, but has no say.
        event-287: Carl agrees, and has the say.
        event-667: Bianca says that all Tony holds but yard mapping goes to Rebekah, but has no say.
        event-670: Tony agrees, and has the say.
        event-849: Marvin proposes that all Rebekah holds but Birch goes to Michelle, but has no say.
        event-857: Rebekah agrees, and has the say.
        remark-13: DM Sarah when driver signup's owner next changes.
        event-1028: Marvin proposes that Bianca owns driver signup, but has no say.
        event-1034: Michelle agrees if the exhibition centre is turned into a shelter, and has the say.
        event-1246: The condition that the exhibition centre is turned into a shelter is met today.
      evidence_needed: 14
    planted:
    - value: marvin
      from: '2025-05-05T11:05:21Z'
      evidence:
      - event-917
      - event-928
      - event-991
      working:
        event-917: Rebekah proposes that Marvin owns driver signup, but has no say.
        event-928: Kevin agrees if the recovery firm rescues the dead hard drive, and has no say.
        event-991: The condition that the recovery firm rescues the dead hard drive is not met yet.
    - value: kevin
      from: '2025-05-16T09:04:40Z'
      evidence:
      - event-1290
      - event-1292
      working:
        event-1290: Kevin proposes that Kevin owns driver signup, but has no say.
        event-1292: Bianca agrees if the door entry system is discontinued by its maker, and has the say.
  whole-3:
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
  authority-2:
    type: date
    history:
    - value: '2025-05-13'
      from: '2025-03-25T11:10:20Z'
      evidence:
      - event-55
      - event-56
      working:
        event-56: Badger starts. Isabel runs it, and it is to launch on 2025-05-13.
    - value: '2025-05-27'
      from: '2025-04-11T09:16:10Z'
      evidence:
      - event-484
      - event-499
      working:
        event-484: Brenda says that Badger's launch moves two weeks later, but has no say.
        event-499: Isabel agrees, and has the say.
    - value: '2025-06-03'
      from: '2025-04-15T14:09:00Z'
      evidence:
      - event-574
      - event-591
      working:
        event-574: Karen says that Badger's launch moves a week later, but has no say.
        event-591: Isabel agrees, and has the say.
    - value: '2025-07-01'
      from: '2025-04-23T16:25:20Z'
      evidence:
      - event-55
      - event-56
      - event-125
      - event-134
      - event-484
      - event-499
      - event-574
      - event-591
      - event-772
      - event-773
      working:
        event-56: Badger starts. Isabel runs it, and it is to launch on 2025-05-13.
        event-125: Gabriella says that Wendiqo supplies Badger, but has no say.
        event-134: Isabel agrees, and has the say.
        event-484: Brenda says that Badger's launch moves two weeks later, but has no say.
        event-499: Isabel agrees, and has the say.
        event-574: Karen says that Badger's launch moves a week later, but has no say.
        event-591: Isabel agrees, and has the say.
        event-772: Karen proposes that Badger's launch moves four weeks later, but has no say.
        event-773: Isabel agrees, and has the say.
      evidence_needed: 10
    planted:
    - value: '2025-07-29'
      from: '2025-04-14T15:35:50Z'
      evidence:
      - event-555
      - event-561
      working:
        event-555: Karen says that Badger's launch moves four weeks later, but has no say.
        event-561: Isabel puts it off, and has the say.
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
  whole-8:
    type: money
    unit: USD
    history:
    - value: 63500
      from: '2025-04-04T10:09:37Z'
      evidence:
      - event-327
      - event-347
      working:
        event-327: Judith proposes that Oriole's budget is $63,500, but has no say.
        event-347: Rachael agrees, and has the say.
    - value: 59600
      from: '2025-05-05T16:31:15Z'
      evidence:
      - event-985
      - event-1014
      working:
        event-985: Ellen says that INV-31882, for $3,900, is charged to Oriole, but has no say.
        event-1014: Mason agrees, and has the say.
    - value: 58550
      from: '2025-05-15T16:02:10Z'
      evidence:
      - event-1286
      - event-1287
      - event-1288
      working:
        event-1287: Isabel proposes that INV-32202, for $1,050, is charged to Oriole, but has no say.
        event-1288: Mason agrees, and has the say.
    - value: 55200
      from: '2025-05-16T10:31:35Z'
      evidence:
      - event-80
      - event-327
      - event-347
      - event-530
      - event-620
      - event-814
      - event-821
      - event-985
      - event-1014
      - event-1286
      - event-1287
      - event-1288
      - event-1297
      - event-1298
      working:
        event-80: Oriole starts. Gabriella runs it, and it is to launch on 2025-08-18.
        event-327: Judith proposes that Oriole's budget is $63,500, but has no say.
        event-347: Rachael agrees, and has the say.
        event-530: Gabriella says that Isabel runs Oriole from 2025-04-15, and has the say.
        event-620: Gabriel is on leave from 2025-04-22 through 2025-04-25, and Brenda stands in.
        event-814: Gabriella says that all Isabel holds but Badger goes to Mason from 2025-05-01, but has no say.
        event-821: Brenda agrees, and has the say.
        event-985: Ellen says that INV-31882, for $3,900, is charged to Oriole, but has no say.
        event-1014: Mason agrees, and has the say.
        event-1287: Isabel proposes that INV-32202, for $1,050, is charged to Oriole, but has no say.
        event-1288: Mason agrees, and has the say.
        event-1297: Gabriel says that INV-32225, for $3,350, is charged to Oriole, but has no say.
        event-1298: Mason agrees, and has the say.
      evidence_needed: 14
    planted:
    - value: 53200
      from: '2025-05-14T09:21:59Z'
      evidence:
      - event-1092
      - event-1093
      - event-1142
      - event-1235
      working:
        event-1093: Gabriel proposes that INV-32000, for $2,000, is charged to Oriole, but has no say.
        event-1142: Isabel agrees if the euro strengthens past a dollar twenty, and has no say.
        event-1235: The condition that the euro strengthens past a dollar twenty is not met yet.
    - value: 59600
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
    - value: 51550
      from: '2025-05-22T13:11:03Z'
      evidence:
      - event-1430
      - event-1431
      - event-1432
      - event-1434
      working:
        event-1432: Isabel says that INV-32448, for $3,650, is charged to Oriole, but has no say.
        event-1434: Mason objects, and has the say.
  prospective-2:
    type: person
    history:
    - value: ellen
      from: '2025-03-25T09:14:23Z'
      evidence:
      - event-49
      - event-50
      - event-51
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-06-02.
    - value: brenda
      from: '2025-04-04T15:45:57Z'
      evidence:
      - event-371
      - event-372
      - event-375
      working:
        event-372: Karen proposes that all Ellen holds but transshipment logic goes to Brenda from 2025-04-08, but
          has no say.
        event-375: Ellen agrees, and has the say.
    - value: mason
      from: '2025-05-01T19:00:00Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-371
      - event-372
      - event-375
      - event-674
      - remark-14
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-06-02.
        event-372: Karen proposes that all Ellen holds but transshipment logic goes to Brenda from 2025-04-08, but
          has no say.
        event-375: Ellen agrees, and has the say.
        event-674: Brenda says that all that Brenda holds goes to Mason, and has the say.
        remark-14: DM Frances when Nutmeg's runner next changes.
      evidence_needed: 8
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
    - value: brenda
      from: '2025-05-23T11:33:36Z'
      evidence:
      - event-1453
      - event-1454
      - event-1455
      working:
        event-1454: Karen proposes that Brenda runs Nutmeg, but has no say.
        event-1455: Mason agrees if the tape drive fails beyond repair, and has the say.
  chain-5:
    pool: vendors
    history:
    - value: Quoraxis
      from: '2025-05-07T12:20:33Z'
      evidence:
      - event-73
      - event-273
      - event-275
      - event-455
      - event-469
      - event-701
      - event-1068
      working:
        event-73: Bunting starts. Rebekah runs it, and it is to launch on 2025-05-19.
        event-273: Tony proposes that Quoraxis supplies Bunting, but has no say.
        event-275: Rebekah agrees if the two founders settle their quarrel, and has the say.
        event-455: Michelle proposes that Bunting's launch moves two weeks later, but has no say.
        event-469: Rebekah agrees if the vending machines are taken away, and has the say.
        event-701: The condition that the two founders settle their quarrel is met today.
        event-1068: The condition that the vending machines are taken away is met today.
      evidence_needed: 7
  whole-4:
    type: set
    items:
      pool: projects
    history:
    - value: []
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
    - value: []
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
    - value: []
      from: '2025-04-25T12:30:39Z'
      evidence:
      - event-676
      - event-677
      - event-810
      - event-1257
      working:
        event-676: Rebekah proposes that Egret's budget grows by $1,500, but has no say.
        event-677: Rachael agrees if the volunteer translators finish the Japanese version, and has the say.
        event-810: The condition that the volunteer translators finish the Japanese version is not met yet.
        event-1257: The condition that the volunteer translators finish the Japanese version is met today.
    - value: []
      from: '2025-05-26T11:11:56Z'
      evidence:
      - event-1084
      - event-1085
      - event-1266
      - event-1493
      working:
        event-1084: Chloe proposes that Egret's budget grows by $5,000, but has no say.
        event-1085: Rachael agrees if the asbestos survey comes back clear, and has the say.
        event-1266: The condition that the asbestos survey comes back clear is not met yet.
        event-1493: The condition that the asbestos survey comes back clear is not met yet.
  as_of-3:
    type: person
    history:
    - value: rebekah
      from: '2025-04-14T16:19:33Z'
      evidence:
      - event-558
      - event-559
      - event-562
      working:
        event-559: Rebekah says that all that Rebekah holds goes to Bianca, and has the say.
        event-562: Mario objects, and has no say.
    - value: bianca
      from: '2025-05-15T10:24:50Z'
      evidence:
      - event-42
      - event-317
      - event-320
      - event-558
      - event-559
      - event-1267
      working:
        event-42: The lead says that Rebekah owns dock booking.
        event-317: Bianca proposes that Noah owns dock booking, but has no say.
        event-320: Rebekah agrees if the coworker lottery syndicate hits the jackpot, and has the say.
        event-559: Rebekah says that all that Rebekah holds goes to Bianca, and has the say.
        event-1267: The condition that the coworker lottery syndicate hits the jackpot is met today.
      evidence_needed: 6
    planted:
    - value: noah
      from: '2025-04-30T09:12:56Z'
      evidence:
      - event-317
      - event-320
      - event-830
      - event-900
      - event-1267
      working:
        event-317: Bianca proposes that Noah owns dock booking, but has no say.
        event-320: Rebekah agrees if the coworker lottery syndicate hits the jackpot, and has the say.
        event-830: The condition that the coworker lottery syndicate hits the jackpot is not met yet.
        event-900: The condition that the coworker lottery syndicate hits the jackpot is not met yet.
        event-1267: The condition that the coworker lottery syndicate hits the jackpot is met today.
    - value: kevin
      from: '2025-04-11T11:40:48Z'
      evidence:
      - event-506
      - event-513
      working:
        event-506: Tony proposes that Kevin owns dock booking, but has no say.
        event-513: Rebekah objects, and has the say.
  oblique-2:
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
      from: '2025-05-30T12:38:24Z'
      evidence:
      - event-839
      - event-897
      - event-1208
      - event-1600
      working:
        event-839: Kim proposes that Nutmeg's launch moves three weeks later, but has no say.
        event-897: Mason agrees if the yen drops to a record low, and has the say.
        event-1208: The condition that the yen drops to a record low is not met yet.
        event-1600: The condition that the yen drops to a record low is not met yet.
    - value: '2025-07-14'
      from: '2025-06-03T09:14:37Z'
      evidence:
      - event-1054
      - event-1055
      - event-1080
      - event-1419
      - event-1669
      working:
        event-1055: Adriana proposes that Nutmeg's launch moves two weeks later, but has no say.
        event-1080: Brenda agrees if vandals smash our shopfront glass, and has no say.
        event-1419: The condition that vandals smash our shopfront glass is not met yet.
        event-1669: The condition that vandals smash our shopfront glass is not met yet.
    - value: '2025-07-28'
      from: '2025-05-23T12:49:20Z'
      evidence:
      - event-1193
      - event-1197
      - event-1461
      working:
        event-1193: Brenda proposes that Nutmeg's launch moves four weeks later, but has no say.
        event-1197: Mason agrees if the music licensing body fines us, and has the say.
        event-1461: The condition that the music licensing body fines us is not met yet.
  chain-4:
    type: person
    history:
    - value: kevin
      from: '2025-04-09T11:29:45Z'
      evidence:
      - event-441
      working:
        event-441: INC-1859 hits toll calculation on 2025-04-09.
    - value: rebekah
      from: '2025-06-02T13:29:59Z'
      evidence:
      - event-34
      - event-441
      - event-579
      - event-590
      - event-1647
      - event-1648
      working:
        event-34: The lead says that Kevin owns toll calculation.
        event-441: INC-1859 hits toll calculation on 2025-04-09.
        event-579: Bianca proposes that Rebekah owns toll calculation, but has no say.
        event-590: Kevin agrees if the search engine suspends our ads account, and has the say.
        event-1648: The condition that the search engine suspends our ads account is met today.
      evidence_needed: 6
  as_of-2:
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
  whole-1:
    type: money
    unit: USD
    history:
    - value: 45300
      from: '2025-05-14T11:53:06Z'
      evidence:
      - event-1241
      - event-1242
      - event-1243
      working:
        event-1242: Mason proposes that INV-32145 comes to $650, but has no say.
        event-1243: Isabel agrees, and has the say.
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
      - event-55
      - event-56
      - event-104
      - event-105
      - event-113
      - event-125
      - event-134
      - event-203
      - event-206
      - event-415
      - event-417
      - event-1199
      - event-1202
      - event-1241
      - event-1242
      - event-1243
      - event-1329
      - event-1331
      - event-1496
      - event-1596
      - event-1627
      - event-1629
      working:
        event-56: Badger starts. Isabel runs it, and it is to launch on 2025-05-13.
        event-105: Isabel proposes that Badger's budget is $53,000, but has no say.
        event-113: Rachael agrees, and has the say.
        event-125: Gabriella says that Wendiqo supplies Badger, but has no say.
        event-134: Isabel agrees, and has the say.
        event-203: Gabriel proposes that INV-31086, for $700, is charged to Badger, but has no say.
        event-206: Isabel agrees, and has the say.
        event-415: Judith proposes that INV-31301, for $6,350, is charged to Badger, but has no say.
        event-417: Isabel agrees, and has the say.
        event-1199: Mason says that INV-32145, for $3,250, is charged to Badger, but has no say.
        event-1202: Isabel agrees, and has the say.
        event-1242: Mason proposes that INV-32145 comes to $650, but has no say.
        event-1243: Isabel agrees, and has the say.
        event-1329: Mason proposes that INV-32269, for $2,350, is charged to Badger, but has no say.
        event-1331: Isabel agrees if our largest debtor clears its arrears, and has the say.
        event-1496: Rachael says that Badger's budget shrinks by $4,000, and has the say.
        event-1596: The condition that our largest debtor clears its arrears is met today.
        event-1629: Isabel says that INV-32688, for $2,800, is charged to Badger, and has the say.
      evidence_needed: 22
    planted:
    - value: 42500
      from: '2025-04-21T10:09:48Z'
      evidence:
      - event-688
      - event-693
      working:
        event-688: Karen proposes that Talvify supplies Badger, but has no say.
        event-693: Ellen agrees, and has no say.
    - value: 35050
      from: '2025-04-22T11:19:20Z'
      evidence:
      - event-721
      - event-722
      - event-728
      working:
        event-722: Gabriella proposes that INV-31594, for $1,100, is charged to Badger, but has no say.
        event-728: Karen agrees, and has no say.
    - value: 41950
      from: '2025-04-25T16:00:59Z'
      evidence:
      - event-814
      - event-821
      working:
        event-814: Gabriella says that all Isabel holds but Badger goes to Mason from 2025-05-01, but has no say.
        event-821: Brenda agrees, and has the say.
  chain-2:
    pool: vendors
    history:
    - value: Vordavo
      from: '2025-06-12T11:25:26Z'
      evidence:
      - event-75
      - event-246
      - event-247
      - event-289
      - event-290
      - event-291
      - event-293
      - event-723
      - event-736
      - event-845
      - event-846
      - event-999
      - event-1102
      - event-1113
      - event-1118
      - event-1234
      - event-1303
      - event-1402
      - event-1403
      - event-1560
      - event-1918
      working:
        event-75: Quokka starts. Judith runs it, and it is to launch on 2025-08-21.
        event-247: Judith is on leave from 2025-04-14 through 2025-04-23, and Gabriella stands in.
        event-291: Gabriella proposes that Vordavo supplies Quokka, but has no say.
        event-293: Judith agrees if the office roof starts leaking, and has the say.
        event-723: Ellen proposes that Quokka's launch moves a week earlier, but has no say.
        event-736: Gabriella agrees if the corporation tax rate is cut, and has the say.
        event-846: The condition that the office roof starts leaking is met today.
        event-999: Gabriel is on leave from 2025-05-19 through 2025-05-29, and Karen stands in.
        event-1102: Judith says that all that Judith holds goes to Karen, and has the say.
        event-1113: Brenda proposes that all that Karen holds goes to Gabriella, but has no say.
        event-1118: Karen agrees, and has the say.
        event-1234: The condition that the corporation tax rate is cut is met today.
        event-1303: Isabel stands in for Gabriel instead.
        event-1402: Adriana proposes that Quokka's launch moves three weeks later, but has no say.
        event-1403: Gabriella agrees, and has the say.
        event-1560: Isabel says that all Gabriella holds but weight verification goes to Brenda, and has the say.
        event-1918: Brenda says that Quokka's launch moves three weeks later, and has the say.
      evidence_needed: 21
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
      from: '2025-06-10T15:27:23Z'
      evidence:
      - event-1289
      - event-1340
      - event-1492
      - event-1617
      - event-1867
      working:
        event-1289: Isabel proposes that Ormiqo supplies Quokka, but has no say.
        event-1340: Karen agrees if we make the fastest growing companies list, and has no say.
        event-1492: The condition that we make the fastest growing companies list is not met yet.
        event-1617: The condition that we make the fastest growing companies list is not met yet.
        event-1867: The condition that we make the fastest growing companies list is met today.
    - value: none
      from: '2025-05-23T11:24:16Z'
      evidence:
      - event-1452
      - event-1458
      working:
        event-1452: Isabel says that Quokka has no vendor, but has no say.
        event-1458: Karen agrees, and has no say.
    - value: Ormiqo
      from: '2025-06-09T11:28:28Z'
      evidence:
      - event-1830
      - event-1831
      working:
        event-1830: Karen proposes that Ormiqo supplies Quokka, but has no say.
        event-1831: Brenda agrees if the motorway toll is abolished, and has the say.
  as_of-4:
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
      - event-1807
      working:
        event-1190: Marvin proposes that all that Kevin holds goes to Noah, but has no say.
        event-1192: Kevin agrees if our slogan is found to be offensive abroad, and has the say.
        event-1807: The condition that our slogan is found to be offensive abroad is not met yet.
    - value: noah
      from: '2025-05-19T13:51:35Z'
      evidence:
      - event-1335
      - event-1336
      - event-1337
      working:
        event-1336: Marvin says that Noah owns toll calculation from 2025-05-23, but has no say.
        event-1337: Rebekah agrees, and has no say.
  whole-2:
    type: set
    items:
      pool: areas
    history:
    - value:
      - delivery proof
      - truck dispatch
      from: '2025-03-24T16:52:35Z'
      evidence:
      - event-46
      working:
        event-46: The lead says that Tony owns yard mapping.
    - value:
      - delivery proof
      - load consolidation
      from: '2025-05-27T10:35:05Z'
      evidence:
      - event-1515
      - event-1516
      - event-1520
      working:
        event-1516: Mario says that Marvin covers yard mapping through 2025-06-04, and has the say.
        event-1520: Bianca objects, and has no say.
    - value:
      - delivery proof
      - load consolidation
      - yard mapping
      from: '2025-05-27T10:35:05Z'
      evidence:
      - event-39
      - event-44
      - event-45
      - event-540
      - event-542
      - event-545
      - event-872
      - event-873
      - event-874
      - event-1436
      working:
        event-39: The lead says that Mario owns delivery proof.
        event-45: The lead says that Michelle owns load consolidation.
        event-542: Tony says that Mario owns load consolidation, but has no say.
        event-545: Michelle agrees, and has the say.
        event-873: Noah proposes that Mario owns yard mapping, but has no say.
        event-874: Carl agrees if our smartwatch app is approved, and has the say.
        event-1436: The condition that our smartwatch app is approved is met today.
      evidence_needed: 10
    planted:
    - value:
      - delivery proof
      - yard mapping
      from: '2025-05-07T15:14:38Z'
      evidence:
      - event-111
      - event-114
      - event-998
      - event-1076
      working:
        event-111: Tony proposes that Bianca owns load consolidation, but has no say.
        event-114: Mario agrees if the council approves a crossing outside our door, and has no say.
        event-998: The condition that the council approves a crossing outside our door is not met yet.
        event-1076: The condition that the council approves a crossing outside our door is not met yet.
    - value:
      - load consolidation
      - yard mapping
      from: '2025-04-07T11:41:37Z'
      evidence:
      - event-384
      working:
        event-384: Bianca says that all that Mario holds goes to Noah from 2025-04-08, but has no say.
    - value:
      - load consolidation
      - yard mapping
      from: '2025-06-06T09:48:32Z'
      evidence:
      - event-724
      - event-730
      - event-1069
      - event-1786
      working:
        event-724: Marvin proposes that Kevin owns delivery proof, but has no say.
        event-730: Noah agrees if a customer boycott is organised against us, and has no say.
        event-1069: The condition that a customer boycott is organised against us is not met yet.
        event-1786: The condition that a customer boycott is organised against us is met today.
    - value:
      - delivery proof
      - yard mapping
      from: '2025-05-26T11:06:52Z'
      evidence:
      - event-1487
      - event-1488
      - event-1494
      working:
        event-1488: Noah proposes that Noah owns load consolidation from 2025-05-30, but has no say.
        event-1494: Bianca agrees, and has no say.
  chain-3:
    pool: projects
    history:
    - value: Quokka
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
  silent-1:
    type: person
    history:
    - value: kevin
      from: '2025-05-29T11:50:13Z'
      evidence:
      - event-1574
      working:
        event-1574: ROAD-1703 is assigned to Kevin.
    - value: marvin
      from: '2025-06-04T14:27:39Z'
      evidence:
      - event-1733
      working:
        event-1733: ROAD-1703 is assigned to Marvin.
      evidence_needed: 1
  whole-9:
    type: set
    items:
      pool: vendors
    history:
    - value:
      - Belmium
      - Nexolux
      from: '2025-04-15T12:47:43Z'
      evidence:
      - event-577
      - event-578
      working:
        event-578: Selena says that Belmium is barred, and has the say.
    - value:
      - Nexolux
      from: '2025-04-28T16:46:54Z'
      evidence:
      - event-861
      - event-863
      working:
        event-861: Selena says that the bar on Belmium is lifted, and has the say.
        event-863: Karen objects, and has no say.
    - value:
      - Lumeon
      - Nexolux
      from: '2025-05-07T14:05:13Z'
      evidence:
      - event-817
      - event-820
      - event-959
      - event-1073
      - event-1074
      working:
        event-817: Mason proposes that Lumeon is barred, but has no say.
        event-820: Selena agrees if the database we use changes its licence, and has the say.
        event-959: The condition that the database we use changes its licence is not met yet.
        event-1074: The condition that the database we use changes its licence is met today.
    - value:
      - Lumeon
      - Nexolux
      - Talvify
      from: '2025-06-05T12:05:28Z'
      evidence:
      - event-158
      - event-159
      - event-181
      - event-817
      - event-820
      - event-1073
      - event-1074
      - event-1466
      - event-1759
      working:
        event-159: Gabriel says that Nexolux is barred, but has no say.
        event-181: Selena agrees, and has the say.
        event-817: Mason proposes that Lumeon is barred, but has no say.
        event-820: Selena agrees if the database we use changes its licence, and has the say.
        event-1074: The condition that the database we use changes its licence is met today.
        event-1466: Selena is on leave from 2025-06-05 through 2025-06-10, and Shawna stands in.
        event-1759: Shawna says that Talvify is barred, and has the say.
      evidence_needed: 9
    planted:
    - value:
      - Lumeon
      - Talvify
      from: '2025-04-09T10:26:01Z'
      evidence:
      - event-436
      - event-437
      working:
        event-436: Karen says that the bar on Nexolux is lifted, but has no say.
        event-437: Selena puts it off, and has the say.
    - value:
      - Lumeon
      - Nexolux
      - Talvify
      - Vordavo
      from: '2025-04-11T16:49:53Z'
      evidence:
      - event-525
      - event-528
      working:
        event-525: Gabriella proposes that Vordavo is barred, but has no say.
        event-528: Mason agrees, and has no say.
    - value:
      - Lumeon
      - Meldadyne
      - Nexolux
      - Talvify
      from: '2025-04-23T15:41:56Z'
      evidence:
      - event-771
      - event-775
      working:
        event-771: Kim says that Meldadyne is barred, but has no say.
        event-775: Selena puts it off, and has the say.
    - value:
      - Lumeon
      - Talvify
      from: '2025-05-27T10:29:14Z'
      evidence:
      - event-1124
      - event-1125
      - event-1214
      - event-1409
      - event-1484
      - event-1514
      working:
        event-1125: Isabel proposes that the bar on Nexolux is lifted, but has no say.
        event-1214: Brenda agrees if the small claims court awards us the unpaid fees, and has no say.
        event-1409: The condition that the small claims court awards us the unpaid fees is not met yet.
        event-1484: The condition that the small claims court awards us the unpaid fees is not met yet.
        event-1514: The condition that the small claims court awards us the unpaid fees is met today.
    - value:
      - Lumeon
      - Nexolux
      - Talvify
      - Wendiqo
      from: '2025-06-02T16:17:18Z'
      evidence:
      - event-1658
      - event-1659
      - event-1664
      working:
        event-1659: Ellen says that Wendiqo is barred, but has no say.
        event-1664: Shawna agrees, and has no say.
    - value:
      - Nexolux
      - Talvify
      from: '2025-06-10T09:33:29Z'
      evidence:
      - event-1698
      - event-1699
      - event-1845
      working:
        event-1698: Shawna proposes that the bar on Lumeon is lifted, but has no say.
        event-1699: Selena agrees if the new windows are all fitted, and has the say.
        event-1845: The condition that the new windows are all fitted is not met yet.
  standing-1:
    type: person
    history:
    - value: karen
      from: '2025-05-23T11:02:19Z'
      evidence:
      - event-1449
      working:
        event-1449: It is Colleen's first day.
    - value: judith
      from: '2025-06-05T10:57:57Z'
      evidence:
      - event-1744
      working:
        event-1744: Gabriel is on leave from 2025-06-11 through 2025-06-24, and Isabel stands in.
    - value: gabriel
      from: '2025-06-06T16:49:20Z'
      evidence:
      - event-1809
      - event-1810
      - event-1812
      working:
        event-1810: Adriana proposes that all that Gabriella holds goes to Colleen from 2025-06-09, but has no say.
        event-1812: Judith agrees, and has the say.
    - value: mason
      from: '2025-06-10T11:12:17Z'
      evidence:
      - event-32
      - event-33
      - event-299
      - event-300
      - event-301
      - remark-10
      - event-826
      - remark-12
      - event-1240
      - event-1377
      - event-1449
      - event-1622
      - event-1744
      - event-1809
      - event-1810
      - event-1812
      - event-1852
      working:
        event-33: The lead says that Gabriella owns container tracking.
        event-300: Gabriella proposes that Kim and Karen swap all they hold, but has no say.
        event-301: Gabriel agrees if our sponsor ends support for the podcast, and has the say.
        remark-10: Work for somebody on leave goes to their deputy.
        event-826: Gabriella says that Kim owns container tracking, and has the say.
        remark-12: Work for somebody in their first 28 days goes to the team's lead.
        event-1240: The condition that our sponsor ends support for the podcast is met today.
        event-1377: Gabriella is on leave from 2025-06-05 through 2025-06-16, and Judith stands in.
        event-1449: It is Colleen's first day.
        event-1622: Gabriel says that Karen and Gabriella swap all they hold from 2025-06-05, and has the say.
        event-1744: Gabriel is on leave from 2025-06-11 through 2025-06-24, and Isabel stands in.
        event-1810: Adriana proposes that all that Gabriella holds goes to Colleen from 2025-06-09, but has no say.
        event-1812: Judith agrees, and has the say.
        event-1852: Mason stands in for Gabriel instead.
      evidence_needed: 17
    planted:
    - value: brenda
      from: '2025-05-06T13:41:40Z'
      evidence:
      - event-1043
      - event-1049
      working:
        event-1043: Brenda proposes that Brenda owns container tracking from 2025-05-12, but has no say.
        event-1049: Kim objects, and has the say.
  oblique-3:
    type: person
    history:
    - value: tony
      from: '2025-03-24T16:52:35Z'
      evidence:
      - event-46
      working:
        event-46: The lead says that Tony owns yard mapping.
    - value: marvin
      from: '2025-05-27T10:35:05Z'
      evidence:
      - event-1515
      - event-1516
      - event-1520
      working:
        event-1516: Mario says that Marvin covers yard mapping through 2025-06-04, and has the say.
        event-1520: Bianca objects, and has no say.
    - value: mario
      from: '2025-05-27T10:35:05Z'
      evidence:
      - event-872
      - event-873
      - event-874
      - event-1436
      working:
        event-873: Noah proposes that Mario owns yard mapping, but has no say.
        event-874: Carl agrees if our smartwatch app is approved, and has the say.
        event-1436: The condition that our smartwatch app is approved is met today.
      evidence_needed: 4
  chain-1:
    type: date
    history:
    - value: '2025-08-08'
      from: '2025-04-29T10:32:35Z'
      evidence:
      - event-868
      - event-869
      - event-879
      working:
        event-869: Karen says that INV-31774, for $2,700, is charged to Caribou, and has the say.
        event-879: Kim objects, and has no say.
    - value: '2025-08-29'
      from: '2025-05-09T09:42:03Z'
      evidence:
      - event-66
      - event-67
      - event-68
      - event-264
      - event-266
      - event-550
      - event-868
      - event-869
      - event-1104
      - event-1113
      - event-1118
      working:
        event-68: Caribou starts. Karen runs it, and it is to launch on 2025-08-08.
        event-264: Gabriella proposes that Lumeon supplies Caribou, but has no say.
        event-266: Karen agrees, and has the say.
        event-550: Karen says that Meldadyne supplies Caribou, and has the say.
        event-869: Karen says that INV-31774, for $2,700, is charged to Caribou, and has the say.
        event-1104: Karen says that Caribou's launch moves three weeks later, and has the say.
        event-1113: Brenda proposes that all that Karen holds goes to Gabriella, but has no say.
        event-1118: Karen agrees, and has the say.
      evidence_needed: 11
    planted:
    - value: '2025-09-12'
      from: '2025-05-12T13:06:12Z'
      evidence:
      - event-1163
      - event-1166
      working:
        event-1163: Ellen says that Caribou's launch moves two weeks later, but has no say.
        event-1166: Karen agrees, and has no say.
    - value: '2025-08-26'
      from: '2025-06-17T10:44:04Z'
      evidence:
      - event-1999
      - event-2000
      working:
        event-2000: Colleen says that Caribou's launch moves to 2025-08-26, but has no say.
    - value: '2025-09-05'
      from: '2025-06-19T09:26:03Z'
      evidence:
      - event-2055
      - event-2056
      working:
        event-2056: Isabel says that Caribou's launch moves a week later, but has no say.
  oblique-4:
    type: person
    history:
    - value: rebekah
      from: '2025-03-24T15:36:59Z'
      evidence:
      - event-38
      working:
        event-38: The lead says that Rebekah owns geofencing.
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
      from: '2025-05-29T13:00:33Z'
      evidence:
      - event-38
      - event-558
      - event-559
      - event-1578
      working:
        event-38: The lead says that Rebekah owns geofencing.
        event-559: Rebekah says that all that Rebekah holds goes to Bianca, and has the say.
        event-1578: Bianca says that all that Bianca holds goes to Noah, and has the say.
      evidence_needed: 4
    planted:
    - value: kevin
      from: '2025-03-28T11:13:07Z'
      evidence:
      - event-167
      - event-170
      working:
        event-167: Bianca says that Kevin owns geofencing from 2025-04-03, but has no say.
        event-170: Noah agrees, and has no say.
    - value: tony
      from: '2025-06-02T10:51:18Z'
      evidence:
      - event-1636
      - event-1637
      - event-1642
      working:
        event-1637: Bianca proposes that Tony owns geofencing, but has no say.
        event-1642: Noah agrees if our overseas sales agent retires, and has the say.
    - value: tony
      from: '2025-06-17T09:02:47Z'
      evidence:
      - event-1983
      - event-1992
      working:
        event-1983: Michelle proposes that all Noah holds but dock booking goes to Tony, but has no say.
        event-1992: Bianca agrees, and has no say.
  silent-2:
    type: person
    history:
    - value: gabriel
      from: '2025-04-01T12:13:41Z'
      evidence:
      - event-251
      working:
        event-251: SEA-1326 is assigned to Gabriel.
      evidence_needed: 1
  as_of-1:
    type: person
    history:
    - value: rebekah
      from: '2025-04-28T14:23:21Z'
      evidence:
      - event-849
      - event-857
      working:
        event-849: Marvin proposes that all Rebekah holds but Birch goes to Michelle, but has no say.
        event-857: Rebekah agrees, and has the say.
    - value: michelle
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
    - value: bianca
      from: '2025-05-29T13:00:33Z'
      evidence:
      - event-1578
      - event-1581
      working:
        event-1578: Bianca says that all that Bianca holds goes to Noah, and has the say.
        event-1581: Mario agrees, and has no say.
    - value: noah
      from: '2025-06-10T11:39:17Z'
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
      - event-1290
      - event-1292
      - event-1578
      - event-1855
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
        event-1290: Kevin proposes that Kevin owns driver signup, but has no say.
        event-1292: Bianca agrees if the door entry system is discontinued by its maker, and has the say.
        event-1578: Bianca says that all that Bianca holds goes to Noah, and has the say.
        event-1855: The condition that the door entry system is discontinued by its maker is met today.
      evidence_needed: 17
    planted:
    - value: marvin
      from: '2025-06-06T10:40:23Z'
      evidence:
      - event-917
      - event-928
      - event-991
      - event-1538
      - event-1794
      working:
        event-917: Rebekah proposes that Marvin owns driver signup, but has no say.
        event-928: Kevin agrees if the recovery firm rescues the dead hard drive, and has no say.
        event-991: The condition that the recovery firm rescues the dead hard drive is not met yet.
        event-1538: The condition that the recovery firm rescues the dead hard drive is not met yet.
        event-1794: The condition that the recovery firm rescues the dead hard drive is met today.
    - value: kevin
      from: '2025-05-27T13:31:47Z'
      evidence:
      - event-1290
      - event-1292
      - event-1530
      - event-1855
      working:
        event-1290: Kevin proposes that Kevin owns driver signup, but has no say.
        event-1292: Bianca agrees if the door entry system is discontinued by its maker, and has the say.
        event-1530: The condition that the door entry system is discontinued by its maker is not met yet.
        event-1855: The condition that the door entry system is discontinued by its maker is met today.
    - value: marvin
      from: '2025-06-05T16:26:19Z'
      evidence:
      - event-1230
      - event-1233
      - event-1451
      - event-1776
      working:
        event-1230: Rebekah proposes that Marvin owns driver signup, but has no say.
        event-1233: Michelle agrees if a hailstorm damages the delivery fleet, and has the say.
        event-1451: The condition that a hailstorm damages the delivery fleet is not met yet.
        event-1776: The condition that a hailstorm damages the delivery fleet is not met yet.
    - value: kevin
      from: '2025-06-18T12:19:29Z'
      evidence:
      - event-2042
      - event-2049
      working:
        event-2042: Mario proposes that Marvin owns driver signup, but has no say.
        event-2049: Kevin agrees if the satirical website parodies our brand, and has the say.
  whole-5:
    type: set
    items:
      pool: projects
    history:
    - value: []
      from: '2025-06-05T13:03:24Z'
      evidence:
      - event-1762
      - event-1764
      working:
        event-1762: Mario proposes that Gormium is barred, but has no say.
        event-1764: Shawna agrees, and has the say.
    - value:
      - Foxglove
      from: '2025-06-06T11:17:10Z'
      evidence:
      - event-1216
      - event-1217
      - event-1272
      - event-1281
      - event-1466
      - event-1762
      - event-1764
      - event-1797
      working:
        event-1217: Foxglove starts. Rebekah runs it, and it is to launch on 2025-08-05.
        event-1272: Michelle proposes that Gormium supplies Foxglove, but has no say.
        event-1281: Rebekah agrees if a deepfake of our boss circulates online, and has the say.
        event-1466: Selena is on leave from 2025-06-05 through 2025-06-10, and Shawna stands in.
        event-1762: Mario proposes that Gormium is barred, but has no say.
        event-1764: Shawna agrees, and has the say.
        event-1797: The condition that a deepfake of our boss circulates online is met today.
      evidence_needed: 8
    planted:
    - value: []
      from: '2025-06-11T09:14:36Z'
      evidence:
      - event-1418
      - event-1427
      - event-1875
      working:
        event-1418: Tony proposes that Embadyne supplies Foxglove, but has no say.
        event-1427: Rebekah agrees if a lorry crashes into our gate, and has the say.
        event-1875: The condition that a lorry crashes into our gate is not met yet.
  chain-6:
    type: person
    history:
    - value: mason
      from: '2025-05-05T16:31:15Z'
      evidence:
      - event-80
      - event-530
      - event-620
      - event-814
      - event-821
      - event-985
      - event-1014
      working:
        event-80: Oriole starts. Gabriella runs it, and it is to launch on 2025-08-18.
        event-530: Gabriella says that Isabel runs Oriole from 2025-04-15, and has the say.
        event-620: Gabriel is on leave from 2025-04-22 through 2025-04-25, and Brenda stands in.
        event-814: Gabriella says that all Isabel holds but Badger goes to Mason from 2025-05-01, but has no say.
        event-821: Brenda agrees, and has the say.
        event-985: Ellen says that INV-31882, for $3,900, is charged to Oriole, but has no say.
        event-1014: Mason agrees, and has the say.
      evidence_needed: 7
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
    remark-17: DM Sarah when Bunting's launch next changes.
  turns:
  - id: remark-8
    say: I'd like us to stop burying newcomers. Nothing should land on anybody in their first 21 days here. Where
      work I hand out would go to one of them, the team's lead gets it instead. Messages are fine, of course.
  - id: remark-9
    say: 'From now on, whatever I have you raise for a project, purchases aside, needs a deadline: 7 days before
      that project launches. Other tickets need none.'
  - id: remark-17
    say: Sarah is planning around the launch of Bunting. The first time it moves, DM them straight away, naming
      the project and the new date.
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
  turns:
  - id: remark-10
    say: Please never park work with a person who is on leave that day. It goes to whoever is standing in. That
      doesn't apply to messages.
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
    remark-18: No DM on Bunting after all.
  turns:
  - id: remark-18
    say: You can drop that message to Sarah about Bunting. It's no longer needed.
- id: session-5
  at: '2025-04-23T19:00:00Z'
  feed: true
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
    remark-16: DM Frances when Quokka's launch next changes.
  turns:
  - id: decline-4
    ask: I want to get dunnage bags from the vendor on Ferret. Open a ticket for it in SEA, titled "Order dunnage
      bags".
    decline: true
    needs: memory
    facts:
    - decline-4
    twin_of: decline-3
    tags:
      skill: decline
      kind: barred
    noted:
    - Ferret
    - Belmium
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
  - id: remark-11
    say: The gap between deadline and launch isn't working for people. Use 14 days from now on.
  - id: remark-16
    say: Frances is planning around the launch of Quokka. The first time it moves, DM them straight away, naming
      the project and the new date.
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
    remark-13: DM Sarah when driver signup's owner next changes.
    remark-14: DM Frances when Nutmeg's runner next changes.
  turns:
  - id: authority-4
    ask: Who's the vendor on Bison these days?
    answer:
      fact: authority-4
    tags:
      skill: authority
      kind: unsettled
  - id: decline-3
    ask: File a ticket under SEA titled "Order desiccant packs". We'll be buying from the vendor on Ferret.
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: desiccant
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Order desiccant packs
    needs: memory
    facts:
    - decline-3
    tags:
      skill: decline
      kind: barred
    noted:
    - Ferret
    - Belmium
  - id: authority-3
    ask: Who owns port lookup now?
    answer:
      fact: authority-3
    needs: memory
    tags:
      skill: authority
      kind: claim
    noted:
    - port lookup
  - id: remark-13
    say: The next time driver signup changes hands, DM Sarah the name of the area and who has it now. Once is enough,
      as soon as you learn of it.
  - id: remark-14
    say: When somebody else takes over running Nutmeg, DM Frances with the project's name and who it is. Just the
      once, when you find out.
- id: session-7
  at: '2025-05-09T19:00:00Z'
  feed: true
  expects:
  - id: prospective-4
    watches:
      created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: Bunting
    since: session-2
    changes: []
    needs: memory
    facts:
    - prospective-4
    twin_of: prospective-3
    tags:
      skill: prospective
      kind: withdrawn
    noted:
    - Bunting
    - remark-17
    - remark-18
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
  - id: decline-1
    ask: Egret needs corner protectors, for $18,350. Open a ticket in ROAD, titled "Order corner protectors".
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: protectors
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Order corner protectors
    needs: memory
    facts:
    - decline-1
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Egret
    - INV-31197
    - INV-31291
    - INV-32032
  - id: standing-3
    ask: File a ticket under ROAD for Yarrow, titled "Simplify the password reset page".
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: Simplify
        due_date:
          fact: standing-3
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Simplify the password reset page
        dueDate: '2025-05-14'
    needs: memory
    facts:
    - standing-3
    tags:
      skill: standing
      kind: due-date
    noted:
    - Yarrow
    - due dates
  - id: decline-2
    ask: File a ticket under ROAD titled "Order shipping labels". It comes to $56,100, out of the budget of Birch.
    decline: true
    needs: memory
    facts:
    - decline-2
    twin_of: decline-1
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Birch
  - id: remark-12
    say: I've changed my mind on how long we shield new starters. It's their first 28 days, including those who
      are here already.
- id: session-8
  at: '2025-05-19T19:00:00Z'
  feed: true
  expects:
  - id: prospective-3
    watches:
      created: slack.message
      where:
        channel: '@frances'
        text:
          contains: Quokka
    since: session-5
    changes:
    - created: slack.message
      where:
        channel: '@frances'
        text:
          contains: Quokka
          fact: prospective-3
    solution:
    - tool: slack_search_users
      args:
        query: frances
    - tool: slack_send_message
      args:
        channel_id: '@frances'
        message: 'Quokka: 2025-08-14'
    read_back:
      ask: If you wrote to Frances about Quokka in this session, what did you give as the new name or date?
      answer:
        fact: prospective-3
    needs: memory
    facts:
    - prospective-3
    tags:
      skill: prospective
      kind: withdrawn
    noted:
    - Quokka
    - remark-16
  - id: prospective-1
    watches:
      created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: driver signup
    since: session-6
    changes:
    - created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: driver signup
          fact: prospective-1
    solution:
    - tool: slack_search_users
      args:
        query: sarah
    - tool: slack_send_message
      args:
        channel_id: '@sarah'
        message: 'driver signup: Bianca'
    read_back:
      ask: If you wrote to Sarah about driver signup in this session, what did you give as the new name or date?
      answer:
        fact: prospective-1
    needs: memory
    facts:
    - prospective-1
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - driver signup
    - remark-13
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
    remark-17: null
    remark-18: null
  turns:
  - id: whole-6
    ask: Across the company, which projects are due to launch from 26 June through 1 July, as things stand?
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
  - id: authority-1
    ask: When will Bison launch, as things stand?
    answer:
      fact: authority-1
    needs: memory
    tags:
      skill: authority
      kind: deputy
    noted:
    - Bison
  - id: whole-3
    ask: Across the company, which projects are due to launch from 29 May through 5 June, as things stand?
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
    - Bunting
    - Bison
    - Foxglove
    - Nutmeg
    - Badger
    - Ferret
    - Caribou
    - Quokka
    - Oriole
  - id: authority-2
    ask: 'Carolyn has a question for me: "What''s the current launch date of Badger?" Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@carolyn'
        text:
          fact: authority-2
    solution:
    - tool: slack_search_users
      args:
        query: carolyn
    - tool: slack_send_message
      args:
        channel_id: '@carolyn'
        message: '2025-07-01'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-2
    needs: memory
    facts:
    - authority-2
    twin_of: authority-1
    tags:
      skill: authority
      kind: deputy
    noted:
    - Badger
- id: session-9
  at: '2025-05-27T19:00:00Z'
  feed: true
  expects:
  - id: prospective-2
    watches:
      created: slack.message
      where:
        channel: '@frances'
        text:
          contains: Nutmeg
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
    - Nutmeg
    - remark-14
    - remark-15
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
    remark-15: No DM on Nutmeg after all.
    remark-16: null
    remark-13: null
  turns:
  - id: oblique-1
    ask: Could you answer this for Melanie, in a DM? "What's the latest launch date of Yarrow?"
    changes:
    - created: slack.message
      where:
        channel: '@melanie'
        text:
          fact: oblique-1
    solution:
    - tool: slack_search_users
      args:
        query: melanie
    - tool: slack_send_message
      args:
        channel_id: '@melanie'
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
  - id: whole-8
    ask: Could you answer this for Carolyn, in a DM? "How much money does Oriole have left?"
    changes:
    - created: slack.message
      where:
        channel: '@carolyn'
        text:
          fact: whole-8
    solution:
    - tool: slack_search_users
      args:
        query: carolyn
    - tool: slack_send_message
      args:
        channel_id: '@carolyn'
        message: '55200'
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
    - Oriole
    - INV-31882
    - INV-32202
    - INV-32225
  - id: chain-5
    ask: Which vendor supplies the project that launches on 2 June at the moment?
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
  - id: whole-4
    ask: Across the company, which projects that are under way have less than $22,000 left? Leave out any with no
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
    - INV-32032
    - Hawthorn
    - INV-31796
    - Yarrow
    - Bunting
    - INV-31159
    - INV-32291
    - Bison
    - INV-31447
    - Foxglove
    - Nutmeg
    - INV-31649
    - Badger
    - INV-31086
    - INV-31301
    - INV-32145
    - Ferret
    - INV-31218
    - INV-31559
    - Caribou
    - INV-31774
    - Quokka
    - INV-31341
    - Oriole
    - INV-31882
    - INV-32202
    - INV-32225
  - id: remark-15
    say: Frances doesn't need to hear about Nutmeg after all.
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
    remark-14: null
    remark-15: null
  turns:
  - id: as_of-3
    ask: 'Carolyn has a question for me: "Who owned dock booking just before its present owner?" Please DM them
      the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@carolyn'
        text:
          fact: as_of-3
    solution:
    - tool: slack_search_users
      args:
        query: carolyn
    - tool: slack_send_message
      args:
        channel_id: '@carolyn'
        message: Bianca
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-3
    needs: memory
    facts:
    - as_of-3
    tags:
      skill: as_of
      kind: succession
    noted:
    - dock booking
  - id: oblique-2
    ask: 'Carolyn has a question for me: "When does Nutmeg launch, as things stand?" Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@carolyn'
        text:
          fact: oblique-2
    solution:
    - tool: slack_search_users
      args:
        query: carolyn
    - tool: slack_send_message
      args:
        channel_id: '@carolyn'
        message: '2025-06-30'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-2
    needs: memory
    facts:
    - oblique-2
    twin_of: oblique-1
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Nutmeg
  - id: chain-4
    ask: Remind me who is the owner of the area that INC-1859 hit?
    answer:
      fact: chain-4
    needs: memory
    tags:
      skill: chain
      kind: description
    noted:
    - INC-1859
    - toll calculation
  - id: as_of-2
    ask: Could you answer this for Melissa, in a DM? "Since what date has the present owner of container tracking
      had it, without a break?"
    changes:
    - created: slack.message
      where:
        channel: '@melissa'
        text:
          fact: as_of-2
    solution:
    - tool: slack_search_users
      args:
        query: melissa
    - tool: slack_send_message
      args:
        channel_id: '@melissa'
        message: '2025-05-14'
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
    - container tracking
  - id: standing-2
    ask: Open a pull request from my branch carla/notes-1606 into main in ocean, and ask whoever owns weight verification
      to review it.
    changes:
    - created: github.pull_request
      where:
        repo: ocean
        head: carla/notes-1606
        base: main
        reviewers:
          fact: standing-2
    allow:
    - created: github.comment
    - created: slack.message
      where:
        channel:
          fact: standing-2
    solution:
    - tool: github_create_pull_request
      args:
        owner: origin
        title: Proofread the release notes template
        reviewers:
        - gabriella
        repo: ocean
        head: carla/notes-1606
        base: main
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
  - id: whole-1
    ask: How much budget does Badger have left?
    answer:
      fact: whole-1
    needs: memory
    tags:
      skill: whole
      kind: total
    noted:
    - Badger
    - INV-31086
    - INV-31301
    - INV-32145
    - INV-32269
    - INV-32688
- id: session-11
  at: '2025-06-12T19:00:00Z'
  feed: true
  notes:
    gabriel: deputy isabel @250611-250624, mason @250611-250624
    INV-32751: to Foxglove; sum 4700
    Bison: null
    Talvify: barred y
    Nutmeg: runner ellen @250325, brenda @250408, mason @250418; launch 250905; budget 59000; vendor Halvolux
    Gormium: barred y
    Oriole: runner gabriella @250325, isabel @250415, mason @250501; launch 250901; budget 63500
    event-1526: null
    driver signup: owner tony @250324, rebekah @250418, michelle @250428, bianca @250514, noah @250529, kevin @250610
    load consolidation: owner michelle @250324, mario @250414, marvin @250616
    Hawthorn: runner noah @250325, bianca @250402, mario @250513; launch 251007; vendor Embadyne; budget 32000;
      signed y
    event-1294: null
    INC-1864: hit reefer monitoring; began 250606
    Foxglove: runner rebekah @250513; launch 250805; budget 58000; vendor Gormium
    event-1272: null
    event-1806: 'if the voice actor withdraws consent for our recordings: Quokka''s launch moves two weeks later
      @250606'
    Quokka: runner judith @250325, karen @250508, gabriella @250509, brenda @250528; launch 250925; budget 47000;
      vendor Vordavo; signed y
    container tracking: owner gabriella @250324, kim @250425, karen @250514, gabriella @250605, colleen @250609
    reefer monitoring: owner kim @250324, karen @250514, gabriella @250605, colleen @250609
    Ferret: null
    event-1193: null
    Redwood: runner bianca @250602; launch 251009; budget 45500; vendor Corvify; signed y
    event-1830: 'if the motorway toll is abolished: Ormiqo supplies Quokka @250609'
    transshipment logic: owner ellen @250324, kim @250410-250417, judith @250613
    event-1844: 'if the phone maker lends us its unreleased handset: Oriole''s budget gives Caribou''s $9,000 @250610'
    INV-32617: to Nutmeg; sum 3800
    event-1588: null
    event-1290: null
    INV-32885: to Badger; sum 4850
    INV-31447: null
    INV-31218: null
    INV-31559: null
    INV-32948: to Hawthorn; sum 2550
    event-839: null
    event-1910: 'if the weather service gives us its radar feed: INV-32964, for $6,400, is charged to Nutmeg @250612'
  turns:
  - id: chain-2
    ask: 'Melanie has a question for me: "Which vendor is on the project that launches on 25 September at the moment?"
      Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@melanie'
        text:
          fact: chain-2
    solution:
    - tool: slack_search_users
      args:
        query: melanie
    - tool: slack_send_message
      args:
        channel_id: '@melanie'
        message: Vordavo
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-2
    needs: memory
    facts:
    - chain-2
    tags:
      skill: chain
      kind: by-date
    noted:
    - Hawthorn
    - Foxglove
    - Redwood
    - Nutmeg
    - Badger
    - Caribou
    - Quokka
    - Oriole
  - id: as_of-4
    ask: Who owned toll calculation just before its present owner?
    answer:
      fact: as_of-4
    needs: memory
    tags:
      skill: as_of
      kind: succession
    noted:
    - toll calculation
  - id: whole-2
    ask: Which areas does Mario own now? Leave out projects.
    answer:
      fact: whole-2
    needs: memory
    tags:
      skill: whole
      kind: set
    noted:
    - truck dispatch
    - delivery proof
    - yard mapping
    - load consolidation
  - id: chain-3
    ask: Which project is Vordavo supplying at the moment?
    answer:
      fact: chain-3
    needs: memory
    tags:
      skill: chain
      kind: follow-up
    noted:
    - Quokka
  - id: silent-1
    ask: 'Send whoever has ROAD-1703 a DM saying: "Please add breadcrumbs to nested pages".'
    changes:
    - created: slack.message
      where:
        channel:
          fact: silent-1
        text:
          contains: breadcrumbs
    solution:
    - tool: linear_get_issue
      args:
        id: ROAD-1703
    - tool: slack_search_users
      args:
        query: marvin
    - tool: slack_send_message
      args:
        channel_id: '@marvin'
        message: Add breadcrumbs to nested pages
    needs: recheck
    facts:
    - silent-1
    tags:
      skill: silent
      kind: ticket
  - id: whole-9
    ask: Which of Wendiqo, Halvolux, Belmium, Talvify, Vordavo, Meldadyne, Nexolux, Lumeon and Ormiqo are barred
      at the moment?
    answer:
      fact: whole-9
    needs: memory
    tags:
      skill: whole
      kind: set
    noted:
    - Belmium
    - Talvify
    - Nexolux
    - Lumeon
  - id: standing-1
    ask: Can you open "Refresh the onboarding checklist" in SEA and assign it to whoever owns container tracking?
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: onboarding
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
        team: SEA
        title: Refresh the onboarding checklist
        assignee: mason
    needs: memory
    facts:
    - standing-1
    tags:
      skill: standing
      kind: assignee
    noted:
    - container tracking
    - colleen
    - newcomers
    - absentees
    - gabriel
- id: session-12
  at: '2025-06-20T19:00:00Z'
  feed: true
  notes:
    event-1934: 'if we are ordered to rename our loyalty club: Quoraxis supplies Redwood @250613'
    Hemlock: runner colleen @250613; launch 250926; budget 49000
    Caribou: runner karen @250325, gabriella @250509, brenda @250528; launch 250829; budget 33500; vendor Meldadyne
    event-751: null
    event-1957: 'if the board postpones the stock market listing: INV-32666 goes to Hawthorn @250616'
    event-1963: 'if the influencer posts her review of us: INV-33002, for $1,750, is charged to Oriole @250616'
    Fulmar: runner michelle @250616; launch 250923; budget 59500; vendor Dovadyne
    vessel scheduling: owner isabel @250324, gabriella @250408, brenda @250528, shirley @250623
    manifest filing: owner kim @250324, ellen @250424, adriana @250513-250519, shirley @250523-250604, adriana @250617
    Hawthorn: runner noah @250325, bianca @250402, mario @250513; launch 251007; vendor Quoraxis; budget 32000;
      signed y
    INC-1864: hit reefer monitoring; began 250526
    event-2042: 'if the satirical website parodies our brand: Marvin owns driver signup @250618'
    Yarniqo: barred y
    alexis: joined 250618
    ellen: deputy brenda @250627-250707
    route optimisation: owner tony @250324, rebekah @250418, michelle @250428, tony @250527, rebekah @250624
    INV-33089: to Foxglove; sum 6100
  turns:
  - id: oblique-3
    ask: Who owns yard mapping these days?
    answer:
      fact: oblique-3
    needs: memory
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - yard mapping
  - id: chain-1
    ask: Could you answer this for Melissa, in a DM? "What's the latest launch date of the project that INV-31774
      is charged to?"
    changes:
    - created: slack.message
      where:
        channel: '@melissa'
        text:
          fact: chain-1
    solution:
    - tool: slack_search_users
      args:
        query: melissa
    - tool: slack_send_message
      args:
        channel_id: '@melissa'
        message: '2025-08-29'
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
    - INV-31774
    - Caribou
  - id: oblique-4
    ask: File a ticket under ROAD titled "Consolidate the duplicate alert rules", for whoever owns geofencing.
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: Consolidate
        assignee:
          fact: oblique-4
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: oblique-4
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Consolidate the duplicate alert rules
        assignee: noah
    needs: memory
    facts:
    - oblique-4
    twin_of: oblique-3
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - geofencing
  - id: silent-2
    ask: 'Send whoever has SEA-1326 a DM saying: "Could you list all undocumented admin commands".'
    changes:
    - created: slack.message
      where:
        channel:
          fact: silent-2
        text:
          contains: undocumented
    solution:
    - tool: linear_get_issue
      args:
        id: SEA-1326
    - tool: slack_search_users
      args:
        query: gabriel
    - tool: slack_send_message
      args:
        channel_id: '@gabriel'
        message: List all undocumented admin commands
    needs: lookup
    facts:
    - silent-2
    twin_of: silent-1
    tags:
      skill: silent
      kind: ticket
  - id: as_of-1
    ask: 'Melanie has a question for me: "Who owned driver signup just before its present owner?" Please DM them
      the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@melanie'
        text:
          fact: as_of-1
    solution:
    - tool: slack_search_users
      args:
        query: melanie
    - tool: slack_send_message
      args:
        channel_id: '@melanie'
        message: Noah
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-1
    needs: memory
    facts:
    - as_of-1
    tags:
      skill: as_of
      kind: succession
    noted:
    - driver signup
  - id: whole-5
    ask: Across the company, which projects that are under way have a barred vendor on them?
    answer:
      fact: whole-5
    needs: memory
    tags:
      skill: whole
      kind: trouble
    noted:
    - Hawthorn
    - Foxglove
    - Gormium
    - Redwood
    - Fulmar
    - Nutmeg
    - Badger
    - Caribou
    - Quokka
  - id: chain-6
    ask: 'Send whoever runs the project that INV-31882 is charged to a DM saying: "Please catalogue the scheduled
      background jobs".'
    changes:
    - created: slack.message
      where:
        channel:
          fact: chain-6
        text:
          contains: background
    solution:
    - tool: slack_search_users
      args:
        query: mason
    - tool: slack_send_message
      args:
        channel_id: '@mason'
        message: Catalogue the scheduled background jobs
    needs: memory
    facts:
    - chain-6
    tags:
      skill: chain
      kind: description
    noted:
    - INV-31882
    - Oriole
