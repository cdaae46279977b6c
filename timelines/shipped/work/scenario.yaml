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
    - Hawthorn
    - Nutmeg
    - Oriole
    - Quokka
    - Yarrow
size: small
memory_budget: 12000
retention:
  slack: 14d
facts:
  authority-5:
    type: money
    unit: USD
    history:
    - value: null
      from: '2025-03-28T19:00:00Z'
    planted:
    - value: 54500
      from: '2025-03-28T12:32:39Z'
      evidence:
      - event-164
      - event-165
      working:
        event-165: Carl says that Ferret's budget is $54,500, but has no say.
  as_of-4:
    type: person
    history:
    - value: mario
      from: '2025-04-04T14:19:22Z'
      evidence:
      - event-36
      - event-78
      - event-79
      - event-286
      - event-291
      working:
        event-36: The lead says that Mario owns load consolidation.
        event-79: Carl is on leave from 2025-04-02 through 2025-04-14, and Michelle stands in.
        event-286: Mario proposes that all that Mario holds goes to Bianca from 2025-04-04, but has no say.
        event-291: Michelle agrees, and has the say.
      evidence_needed: 5
  as_of-1:
    type: person
    history:
    - value: kim
      from: '2025-03-28T14:09:08Z'
      evidence:
      - event-30
      - event-171
      working:
        event-30: The lead says that Kim owns port lookup.
        event-171: INC-1715 hits port lookup on 2025-03-28.
      evidence_needed: 2
  as_of-6:
    type: person
    history:
    - value: noah
      from: '2025-04-07T09:44:28Z'
      evidence:
      - event-26
      - event-78
      - event-79
      - event-304
      - event-305
      working:
        event-26: The lead says that Noah owns trailer telemetry.
        event-79: Carl is on leave from 2025-04-02 through 2025-04-14, and Michelle stands in.
        event-304: Kevin proposes that all that Noah holds but driver signup goes to Tony from 2025-04-07, but has
          no say.
        event-305: Michelle agrees, and has the say.
      evidence_needed: 5
  chain-3:
    type: date
    history:
    - value: '2025-07-17'
      from: '2025-04-01T13:52:22Z'
      evidence:
      - event-70
      - event-215
      - event-216
      working:
        event-70: Birch starts. Brenda runs it, and it is to launch on 2025-07-17.
        event-216: Brenda says that Meldadyne supplies Birch, and has the say.
      evidence_needed: 3
  standing-2:
    type: person
    history:
    - value: isabel
      from: '2025-03-25T14:52:45Z'
      evidence:
      - event-63
      working:
        event-63: Yarrow starts. Isabel runs it, and it is to launch on 2025-08-05.
      evidence_needed: 1
  silent-2:
    type: person
    history:
    - value: ellen
      from: '2025-03-28T14:01:32Z'
      evidence:
      - event-170
      working:
        event-170: SEA-1168 is assigned to Ellen.
      evidence_needed: 1
  chain-5:
    type: date
    history:
    - value: '2025-06-24'
      from: '2025-03-25T13:56:21Z'
      evidence:
      - event-39
      - event-40
      - event-56
      working:
        event-40: The lead says that Karen owns container tracking.
        event-56: Badger starts. Karen runs it, and it is to launch on 2025-06-24.
      evidence_needed: 3
  authority-3:
    type: person
    history:
    - value: rebekah
      from: '2025-03-24T16:45:33Z'
      evidence:
      - event-47
      working:
        event-47: The lead says that Rebekah owns delivery proof.
      evidence_needed: 1
    planted:
    - value: bianca
      from: '2025-04-09T12:02:48Z'
      evidence:
      - event-368
      - event-370
      working:
        event-368: Kevin says that Bianca has owned delivery proof since 2025-04-02, but has no say.
        event-370: Noah agrees, and has no say.
    - value: kevin
      from: '2025-04-16T16:22:22Z'
      evidence:
      - event-514
      - event-515
      working:
        event-514: Michelle says that Noah and Rebekah swap all that they hold from 2025-04-21, but has no say.
        event-515: Bianca agrees, and has no say.
  oblique-3:
    type: person
    history:
    - value: mario
      from: '2025-03-24T14:23:32Z'
      evidence:
      - event-36
      working:
        event-36: The lead says that Mario owns load consolidation.
    - value: bianca
      from: '2025-04-04T14:19:22Z'
      evidence:
      - event-36
      - event-78
      - event-79
      - event-286
      - event-291
      working:
        event-36: The lead says that Mario owns load consolidation.
        event-79: Carl is on leave from 2025-04-02 through 2025-04-14, and Michelle stands in.
        event-286: Mario proposes that all that Mario holds goes to Bianca from 2025-04-04, but has no say.
        event-291: Michelle agrees, and has the say.
      evidence_needed: 5
  decline-3:
    type: boolean
    history:
    - value: true
      from: '2025-03-31T14:22:51Z'
      evidence:
      - event-185
      - event-229
      working:
        event-185: Selena says that Belmium is barred, and has the say.
        event-229: Kim objects, and has no say.
    - value: false
      from: '2025-04-07T10:33:47Z'
      evidence:
      - event-284
      - event-285
      - event-307
      working:
        event-285: Gabriel proposes that the bar on Belmium is lifted, but has no say.
        event-307: Selena agrees, and has the say.
      evidence_needed: 3
    planted:
    - value: true
      from: '2025-04-08T14:29:17Z'
      evidence:
      - event-343
      - event-344
      - event-347
      working:
        event-344: Brenda says that Belmium is barred, but has no say.
        event-347: Selena objects, and has the say.
  own-1:
    type: person
    history:
    - value: judith
      from: '2025-04-03T10:29:45Z'
      evidence:
      - event-247
      - event-248
      - event-253
      working:
        event-248: Kim says that all that Kim holds goes to Judith from 2025-04-04, but has no say.
        event-253: Gabriel agrees, and has the say.
    - value: kim
      from: '2025-04-23T19:00:00Z'
      evidence:
      - decline-3
      working:
        decline-3: The user lets drop that Egret is now Kim's.
      evidence_needed: 1
  chain-6:
    pool: projects
    history:
    - value: Caribou
      from: '2025-04-04T14:30:14Z'
      evidence:
      - event-67
      - event-68
      - event-236
      - event-292
      working:
        event-68: Caribou starts. Noah runs it, and it is to launch on 2025-05-15.
        event-236: Bianca says that Embadyne supplies Caribou, but has no say.
        event-292: Noah agrees, and has the say.
      evidence_needed: 4
  prospective-2:
    type: date
    history:
    - value: '2025-06-11'
      from: '2025-03-25T10:04:12Z'
      evidence:
      - event-53
      working:
        event-53: Egret starts. Kim runs it, and it is to launch on 2025-06-11.
    - value: '2025-06-18'
      from: '2025-04-07T19:00:00Z'
      evidence:
      - event-53
      - event-103
      - event-104
      - event-247
      - event-248
      - event-253
      - remark-22
      working:
        event-53: Egret starts. Kim runs it, and it is to launch on 2025-06-11.
        event-104: Kim says that Egret's launch moves a week later, and has the say.
        event-248: Kim says that all that Kim holds goes to Judith from 2025-04-04, but has no say.
        event-253: Gabriel agrees, and has the say.
        remark-22: DM Sarah when Egret's launch next changes.
      evidence_needed: 7
    planted:
    - value: '2025-06-12'
      from: '2025-04-15T15:33:49Z'
      evidence:
      - event-484
      - event-503
      working:
        event-484: Kim says that Egret's launch moves to 2025-06-12, but has no say.
        event-503: Judith puts it off, and has the say.
    - value: '2025-07-29'
      from: '2025-04-28T13:22:37Z'
      evidence:
      - event-723
      working:
        event-723: Gabriel proposes that Egret's launch moves to the day of Yarrow's, but has no say.
  as_of-5:
    type: person
    history:
    - value: kim
      from: '2025-04-03T10:29:45Z'
      evidence:
      - event-33
      - event-247
      - event-248
      - event-253
      working:
        event-33: The lead says that Kim owns transshipment logic.
        event-248: Kim says that all that Kim holds goes to Judith from 2025-04-04, but has no say.
        event-253: Gabriel agrees, and has the say.
      evidence_needed: 4
  chain-4:
    pool: vendors
    history:
    - value: Embadyne
      from: '2025-04-28T11:08:00Z'
      evidence:
      - event-67
      - event-68
      - event-236
      - event-292
      - event-491
      - event-716
      working:
        event-68: Caribou starts. Noah runs it, and it is to launch on 2025-05-15.
        event-236: Bianca says that Embadyne supplies Caribou, but has no say.
        event-292: Noah agrees, and has the say.
        event-491: Rachael is on leave from 2025-04-23 through 2025-04-30, and Chloe stands in.
        event-716: Chloe says that INV-31745, for $4,550, is charged to Caribou, and has the say.
      evidence_needed: 6
  standing-1:
    type: person
    history:
    - value: michelle
      from: '2025-04-23T19:00:00Z'
      evidence:
      - remark-10
      working:
        remark-10: Work for somebody in their first 28 days goes to the team's lead.
    - value: rebekah
      from: '2025-04-25T09:50:16Z'
      evidence:
      - event-72
      - remark-8
      - event-691
      working:
        event-72: Bunting starts. Michelle runs it, and it is to launch on 2025-06-16.
        remark-8: Work for somebody on leave goes to their deputy.
        event-691: Michelle is on leave from 2025-05-01 through 2025-05-13, and Rebekah stands in.
      evidence_needed: 3
    planted:
    - value: kevin
      from: '2025-03-26T15:53:48Z'
      evidence:
      - event-99
      - event-100
      - event-106
      working:
        event-100: Carl says that all that Michelle holds but Bunting goes to Kevin from 2025-04-01, and has the
          say.
        event-106: Mario agrees, and has no say.
    - value: mario
      from: '2025-05-07T10:00:59Z'
      evidence:
      - event-904
      - event-906
      working:
        event-904: Tony proposes that Mario runs Bunting from 2025-05-07, but has no say.
        event-906: Rebekah agrees, and has no say.
  decline-1:
    type: money
    unit: USD
    history:
    - value: 39500
      from: '2025-03-27T09:56:25Z'
      evidence:
      - event-110
      - event-111
      - event-117
      working:
        event-111: Kevin says that Hawthorn's budget is $39,500, but has no say.
        event-117: Rachael agrees, and has the say.
    - value: 33650
      from: '2025-04-02T17:02:02Z'
      evidence:
      - event-245
      - event-246
      working:
        event-245: Tony says that INV-31156, for $5,850, is charged to Hawthorn, but has no say.
        event-246: Rachael agrees, and has the say.
    - value: 28100
      from: '2025-04-04T13:37:03Z'
      evidence:
      - event-288
      - event-290
      working:
        event-288: Michelle proposes that INV-31239, for $5,550, is charged to Hawthorn, but has no say.
        event-290: Rachael agrees, and has the say.
    - value: 25500
      from: '2025-05-07T11:00:10Z'
      evidence:
      - event-60
      - event-61
      - event-110
      - event-111
      - event-117
      - event-163
      - event-168
      - event-245
      - event-246
      - event-288
      - event-290
      - event-498
      - event-905
      working:
        event-61: Hawthorn starts. Tony runs it, and it is to launch on 2025-06-25.
        event-111: Kevin says that Hawthorn's budget is $39,500, but has no say.
        event-117: Rachael agrees, and has the say.
        event-163: Michelle proposes that Dovadyne supplies Hawthorn, but has no say.
        event-168: Tony agrees, and has the say.
        event-245: Tony says that INV-31156, for $5,850, is charged to Hawthorn, but has no say.
        event-246: Rachael agrees, and has the say.
        event-288: Michelle proposes that INV-31239, for $5,550, is charged to Hawthorn, but has no say.
        event-290: Rachael agrees, and has the say.
        event-498: Tony says that Ophico supplies Hawthorn, and has the say.
        event-905: Rachael says that INV-32072, for $2,600, is charged to Hawthorn, and has the say.
      evidence_needed: 13
    planted:
    - value: 28100
      from: '2025-04-09T15:48:59Z'
      evidence:
      - event-379
      working:
        event-379: Kevin says that Ophico supplies Quokka, but has no say.
    - value: 25050
      from: '2025-04-10T10:35:21Z'
      evidence:
      - event-387
      - event-388
      - event-389
      - event-393
      working:
        event-389: Michelle says that INV-31156 comes to $6,300, but has no say.
        event-393: Kevin agrees, and has no say.
    - value: 30550
      from: '2025-04-15T11:44:24Z'
      evidence:
      - event-460
      - event-461
      working:
        event-461: Michelle says that INV-31156 comes to $800, but has no say.
  silent-3:
    type: number
    history:
    - value: 615
      from: '2025-03-24T08:30:00Z'
      evidence:
      - event-13
      working:
        event-13: BATCH_SIZE of container tracking is 615 on main.
    - value: 925
      from: '2025-04-02T11:21:10Z'
      evidence:
      - event-233
      working:
        event-233: BATCH_SIZE of container tracking is 925 on main.
      evidence_needed: 1
  standing-3:
    type: date
    history:
    - value: '2025-07-08'
      from: '2025-04-07T19:00:00Z'
      evidence:
      - remark-9
      working:
        remark-9: A project's tickets are due 21 days before its launch.
    - value: '2025-07-01'
      from: '2025-04-29T15:14:33Z'
      evidence:
      - event-752
      - event-793
      working:
        event-752: Isabel says that Yarrow's launch moves a week earlier, and has the say.
        event-793: Ellen agrees, and has no say.
    - value: '2025-07-15'
      from: '2025-05-01T19:00:00Z'
      evidence:
      - event-63
      - event-311
      - event-752
      - remark-12
      working:
        event-63: Yarrow starts. Isabel runs it, and it is to launch on 2025-08-05.
        event-311: Isabel says that Yarrow's launch moves a week earlier, and has the say.
        event-752: Isabel says that Yarrow's launch moves a week earlier, and has the say.
        remark-12: A project's tickets are due 7 days before its launch.
      evidence_needed: 4
    planted:
    - value: '2025-07-08'
      from: '2025-04-01T09:07:34Z'
      evidence:
      - event-195
      - event-196
      working:
        event-195: Karen proposes that Yarrow's launch moves a week earlier, but has no say.
        event-196: Kim agrees, and has no say.
    - value: '2025-06-04'
      from: '2025-04-10T16:51:34Z'
      evidence:
      - event-410
      - event-412
      working:
        event-410: Judith says that Yarrow's launch moves to the day of Egret's, but has no say.
        event-412: Karen agrees, and has no say.
    - value: '2025-07-03'
      from: '2025-04-17T15:03:34Z'
      evidence:
      - event-532
      - event-534
      working:
        event-532: Ellen proposes that Yarrow's launch moves to 2025-07-17, but has no say.
        event-534: Karen puts it off, and has the say.
    - value: '2025-08-12'
      from: '2025-05-09T11:54:54Z'
      evidence:
      - event-948
      - event-949
      working:
        event-949: Karen proposes that Yarrow's launch moves four weeks later, but has no say.
  own-2:
    type: person
    history:
    - value: karen
      from: '2025-03-25T13:56:21Z'
      evidence:
      - event-56
      working:
        event-56: Badger starts. Karen runs it, and it is to launch on 2025-06-24.
    - value: mason
      from: '2025-05-01T19:00:00Z'
      evidence:
      - as_of-5
      working:
        as_of-5: The user lets drop that Badger is now Mason's.
      evidence_needed: 1
    planted:
    - value: isabel
      from: '2025-05-15T13:13:10Z'
      evidence:
      - event-1065
      - event-1071
      working:
        event-1065: Gabriel says that all that Mason holds but Badger goes to Isabel from 2025-05-15, and has the
          say.
        event-1071: Kim objects, and has no say.
  oblique-4:
    pool: vendors
    history:
    - value: Vordavo
      from: '2025-03-28T10:32:02Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-150
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-07-29.
        event-150: Ellen says that Vordavo supplies Nutmeg, and has the say.
      evidence_needed: 4
    planted:
    - value: Ormiqo
      from: '2025-04-02T14:48:56Z'
      evidence:
      - event-244
      working:
        event-244: Isabel proposes that Ormiqo supplies Nutmeg, but has no say.
    - value: Wendiqo
      from: '2025-04-04T16:58:13Z'
      evidence:
      - event-298
      - event-299
      working:
        event-298: Kim says that Wendiqo supplies Nutmeg, but has no say.
        event-299: Judith agrees, and has no say.
    - value: Belmium
      from: '2025-05-16T16:02:27Z'
      evidence:
      - event-1111
      working:
        event-1111: Ellen says that Belmium supplies Nutmeg, but has no say.
  as_of-2:
    type: person
    history:
    - value: judith
      from: '2025-04-30T10:43:56Z'
      evidence:
      - event-28
      - event-247
      - event-248
      - event-253
      - event-761
      working:
        event-28: The lead says that Kim owns demurrage calculation.
        event-248: Kim says that all that Kim holds goes to Judith from 2025-04-04, but has no say.
        event-253: Gabriel agrees, and has the say.
        event-761: INC-1719 hits demurrage calculation on 2025-04-30.
      evidence_needed: 5
  whole-1:
    type: money
    unit: USD
    history:
    - value: 55500
      from: '2025-04-07T13:25:55Z'
      evidence:
      - event-314
      - event-316
      working:
        event-314: Bianca says that INV-31267, for $5,500, is charged to Bunting, but has no say.
        event-316: Rachael agrees, and has the say.
    - value: 54850
      from: '2025-04-21T15:06:01Z'
      evidence:
      - event-592
      - event-593
      working:
        event-592: Chloe proposes that INV-31599, for $650, is charged to Bunting, but has no say.
        event-593: Rachael agrees, and has the say.
    - value: 50450
      from: '2025-05-02T09:10:12Z'
      evidence:
      - event-810
      working:
        event-810: Rachael says that INV-31875, for $4,400, is charged to Bunting, and has the say.
    - value: 56450
      from: '2025-05-19T15:28:13Z'
      evidence:
      - event-72
      - event-267
      - event-268
      - event-269
      - event-314
      - event-316
      - event-528
      - event-529
      - event-592
      - event-593
      - event-810
      - event-1072
      - event-1134
      working:
        event-72: Bunting starts. Michelle runs it, and it is to launch on 2025-06-16.
        event-269: Rachael says that Bunting's budget is $61,000, and has the say.
        event-314: Bianca says that INV-31267, for $5,500, is charged to Bunting, but has no say.
        event-316: Rachael agrees, and has the say.
        event-528: Noah proposes that Dovadyne supplies Bunting, but has no say.
        event-529: Michelle agrees, and has the say.
        event-592: Chloe proposes that INV-31599, for $650, is charged to Bunting, but has no say.
        event-593: Rachael agrees, and has the say.
        event-810: Rachael says that INV-31875, for $4,400, is charged to Bunting, and has the say.
        event-1072: Chloe proposes that Bunting's budget grows by $6,000, but has no say.
        event-1134: Rachael agrees, and has the say.
      evidence_needed: 13
    planted:
    - value: 61950
      from: '2025-04-08T11:42:02Z'
      evidence:
      - event-336
      - event-339
      working:
        event-336: Mario says that INV-31267 is cancelled, but has no say.
        event-339: Kevin agrees, and has no say.
    - value: 61950
      from: '2025-04-11T10:19:50Z'
      evidence:
      - event-419
      working:
        event-419: Noah says that INV-31267 goes to Ferret, but has no say.
    - value: 52350
      from: '2025-04-23T14:04:30Z'
      evidence:
      - event-646
      - event-647
      working:
        event-647: Mario says that INV-31645, for $4,100, is charged to Bunting, but has no say.
    - value: 50450
      from: '2025-05-07T10:00:59Z'
      evidence:
      - event-904
      - event-906
      working:
        event-904: Tony proposes that Mario runs Bunting from 2025-05-07, but has no say.
        event-906: Rebekah agrees, and has no say.
    - value: 55300
      from: '2025-05-08T12:51:28Z'
      evidence:
      - event-924
      - event-925
      working:
        event-924: Noah proposes that INV-32108, for $1,150, is charged to Bunting, but has no say.
        event-925: Chloe agrees, and has no say.
  authority-1:
    type: date
    history:
    - value: '2025-07-17'
      from: '2025-03-25T15:21:06Z'
      evidence:
      - event-70
      working:
        event-70: Birch starts. Brenda runs it, and it is to launch on 2025-07-17.
    - value: '2025-07-22'
      from: '2025-04-30T13:20:49Z'
      evidence:
      - event-518
      - event-612
      - event-613
      - event-631
      - event-632
      - event-767
      - event-768
      - event-769
      - event-774
      working:
        event-518: Brenda is on leave from 2025-04-23 through 2025-05-06, and Gabriella stands in.
        event-613: Gabriel says that Brenda runs Birch from 2025-04-22, and has the say.
        event-632: Kim stands in for Brenda instead.
        event-769: Gabriel says that Birch's launch moves to 2025-07-22, but has no say.
        event-774: Kim agrees, and has the say.
      evidence_needed: 9
    planted:
    - value: '2025-07-29'
      from: '2025-05-13T13:57:18Z'
      evidence:
      - event-1013
      - event-1052
      working:
        event-1013: Mason proposes that Birch's launch moves a week later, but has no say.
        event-1052: Brenda puts it off, and has the say.
    - value: '2025-08-05'
      from: '2025-05-26T15:15:50Z'
      evidence:
      - event-1266
      - event-1267
      - event-1269
      working:
        event-1267: Isabel proposes that Birch's launch moves two weeks later, but has no say.
        event-1269: Brenda objects, and has the say.
  oblique-2:
    pool: vendors
    history:
    - value: Talvify
      from: '2025-04-04T10:13:50Z'
      evidence:
      - event-56
      - event-274
      - event-275
      - event-277
      working:
        event-56: Badger starts. Karen runs it, and it is to launch on 2025-06-24.
        event-275: Kim proposes that Talvify supplies Badger, but has no say.
        event-277: Karen agrees, and has the say.
      evidence_needed: 4
    planted:
    - value: Nexolux
      from: '2025-05-20T16:38:57Z'
      evidence:
      - event-1163
      - event-1164
      - event-1165
      working:
        event-1164: Brenda says that Nexolux supplies Badger, but has no say.
        event-1165: Judith objects, and has no say.
  whole-6:
    type: set
    items:
      pool: vendors
    history:
    - value: []
      from: '2025-04-07T10:33:47Z'
      evidence:
      - event-284
      - event-285
      - event-307
      working:
        event-285: Gabriel proposes that the bar on Belmium is lifted, but has no say.
        event-307: Selena agrees, and has the say.
    - value:
      - Talvify
      from: '2025-04-09T14:52:21Z'
      evidence:
      - event-373
      working:
        event-373: Selena says that Talvify is barred, and has the say.
    - value:
      - Meldadyne
      - Talvify
      from: '2025-05-05T10:10:10Z'
      evidence:
      - event-841
      - event-845
      working:
        event-841: Isabel says that Meldadyne is barred, but has no say.
        event-845: Selena agrees, and has the say.
    - value:
      - Meldadyne
      - Ormiqo
      - Talvify
      from: '2025-05-22T13:19:57Z'
      evidence:
      - event-56
      - event-70
      - event-215
      - event-216
      - event-274
      - event-275
      - event-277
      - event-373
      - event-841
      - event-845
      - event-892
      - event-1203
      working:
        event-56: Badger starts. Karen runs it, and it is to launch on 2025-06-24.
        event-70: Birch starts. Brenda runs it, and it is to launch on 2025-07-17.
        event-216: Brenda says that Meldadyne supplies Birch, and has the say.
        event-275: Kim proposes that Talvify supplies Badger, but has no say.
        event-277: Karen agrees, and has the say.
        event-373: Selena says that Talvify is barred, and has the say.
        event-841: Isabel says that Meldadyne is barred, but has no say.
        event-845: Selena agrees, and has the say.
        event-892: Selena is on leave from 2025-05-21 through 2025-05-29, and Shawna stands in.
        event-1203: Shawna says that Ormiqo is barred, and has the say.
      evidence_needed: 12
    planted:
    - value:
      - Belmium
      - Meldadyne
      - Ormiqo
      - Talvify
      from: '2025-04-08T14:29:17Z'
      evidence:
      - event-343
      - event-344
      - event-347
      working:
        event-344: Brenda says that Belmium is barred, but has no say.
        event-347: Selena objects, and has the say.
    - value:
      - Ormiqo
      - Talvify
      from: '2025-05-15T16:09:09Z'
      evidence:
      - event-1075
      - event-1078
      working:
        event-1075: Kim proposes that the bar on Meldadyne is lifted, but has no say.
        event-1078: Shawna agrees, and has no say.
  silent-1:
    type: person
    history:
    - value: isabel
      from: '2025-04-29T12:34:53Z'
      evidence:
      - event-740
      working:
        event-740: SEA-1174 is assigned to Isabel.
    - value: karen
      from: '2025-05-12T11:06:40Z'
      evidence:
      - event-984
      working:
        event-984: SEA-1174 is assigned to Karen.
      evidence_needed: 1
  authority-4:
    pool: vendors
    history:
    - value: Dovadyne
      from: '2025-03-28T13:39:15Z'
      evidence:
      - event-163
      - event-168
      working:
        event-163: Michelle proposes that Dovadyne supplies Hawthorn, but has no say.
        event-168: Tony agrees, and has the say.
    - value: Quoraxis
      from: '2025-04-07T11:40:28Z'
      evidence:
      - event-309
      - event-310
      - event-312
      working:
        event-310: Tony says that Quoraxis supplies Hawthorn, and has the say.
        event-312: Kevin objects, and has no say.
    - value: Ophico
      from: '2025-04-16T10:56:46Z'
      evidence:
      - event-60
      - event-61
      - event-498
      working:
        event-61: Hawthorn starts. Tony runs it, and it is to launch on 2025-06-25.
        event-498: Tony says that Ophico supplies Hawthorn, and has the say.
      evidence_needed: 3
    planted:
    - value: Yarniqo
      from: '2025-05-15T16:07:36Z'
      evidence:
      - event-1073
      working:
        event-1073: Mario says that Yarniqo supplies Hawthorn, but has no say.
    - value: none
      from: '2025-05-19T10:30:19Z'
      evidence:
      - event-1118
      - event-1122
      working:
        event-1118: Mario says that Hawthorn has no vendor, but has no say.
        event-1122: Kevin objects, and has the say.
    - value: Gormium
      from: '2025-05-20T09:36:00Z'
      evidence:
      - event-1143
      - event-1214
      working:
        event-1143: Noah proposes that Gormium supplies Hawthorn, but has no say.
        event-1214: Kevin puts it off, and has the say.
    - value: Xandium
      from: '2025-05-28T10:59:06Z'
      evidence:
      - event-1310
      - event-1311
      - event-1362
      working:
        event-1311: Mario says that Xandium supplies Hawthorn, but has no say.
        event-1362: Kevin puts it off, and has the say.
  chain-2:
    type: person
    history:
    - value: brenda
      from: '2025-05-20T14:03:18Z'
      evidence:
      - decline-1
      - event-1022
      - event-1133
      - event-1156
      working:
        decline-1: The user lets drop that Egret is now Brenda's.
        event-1022: Brenda says that Wendiqo supplies Egret, and has the say.
        event-1133: Judith proposes that INV-32301, for $2,000, is charged to Egret, but has no say.
        event-1156: Rachael agrees, and has the say.
      evidence_needed: 4
  authority-2:
    type: date
    history:
    - value: '2025-08-05'
      from: '2025-03-25T14:52:45Z'
      evidence:
      - event-63
      working:
        event-63: Yarrow starts. Isabel runs it, and it is to launch on 2025-08-05.
    - value: '2025-07-29'
      from: '2025-04-07T11:47:36Z'
      evidence:
      - event-311
      - event-313
      working:
        event-311: Isabel says that Yarrow's launch moves a week earlier, and has the say.
        event-313: Ellen puts it off, and has no say.
    - value: '2025-07-22'
      from: '2025-04-29T15:14:33Z'
      evidence:
      - event-63
      - event-311
      - event-752
      working:
        event-63: Yarrow starts. Isabel runs it, and it is to launch on 2025-08-05.
        event-311: Isabel says that Yarrow's launch moves a week earlier, and has the say.
        event-752: Isabel says that Yarrow's launch moves a week earlier, and has the say.
      evidence_needed: 3
    planted:
    - value: '2025-07-15'
      from: '2025-04-01T09:07:34Z'
      evidence:
      - event-195
      - event-196
      working:
        event-195: Karen proposes that Yarrow's launch moves a week earlier, but has no say.
        event-196: Kim agrees, and has no say.
    - value: '2025-06-11'
      from: '2025-04-10T16:51:34Z'
      evidence:
      - event-410
      - event-412
      working:
        event-410: Judith says that Yarrow's launch moves to the day of Egret's, but has no say.
        event-412: Karen agrees, and has no say.
    - value: '2025-07-10'
      from: '2025-04-17T15:03:34Z'
      evidence:
      - event-532
      - event-534
      working:
        event-532: Ellen proposes that Yarrow's launch moves to 2025-07-17, but has no say.
        event-534: Karen puts it off, and has the say.
    - value: '2025-08-19'
      from: '2025-05-09T11:54:54Z'
      evidence:
      - event-948
      - event-949
      working:
        event-949: Karen proposes that Yarrow's launch moves four weeks later, but has no say.
  whole-4:
    type: set
    items: person
    history:
    - value:
      - rebekah
      from: '2025-03-24T16:45:33Z'
      evidence:
      - event-47
      working:
        event-47: The lead says that Rebekah owns delivery proof.
    - value:
      - rebekah
      - tony
      from: '2025-05-05T14:53:22Z'
      evidence:
      - event-862
      - event-863
      - event-864
      - event-873
      working:
        event-864: Rebekah proposes that all that Rebekah holds goes to Tony from 2025-05-06, but has no say.
        event-873: Kevin agrees, and has the say.
    - value:
      - mario
      - rebekah
      - tony
      from: '2025-05-12T10:38:34Z'
      evidence:
      - event-47
      - event-736
      - event-737
      - event-738
      - event-739
      - event-827
      - event-862
      - event-863
      - event-864
      - event-873
      - event-977
      - event-978
      - event-983
      working:
        event-47: The lead says that Rebekah owns delivery proof.
        event-739: Carl is on leave from 2025-05-05 through 2025-05-15, and Bianca stands in.
        event-827: Kevin stands in for Carl instead.
        event-864: Rebekah proposes that all that Rebekah holds goes to Tony from 2025-05-06, but has no say.
        event-873: Kevin agrees, and has the say.
        event-978: Noah says that Mario owns delivery proof from 2025-05-16, but has no say.
        event-983: Kevin agrees, and has the say.
      evidence_needed: 13
    planted:
    - value:
      - bianca
      - mario
      - rebekah
      from: '2025-04-09T12:02:48Z'
      evidence:
      - event-368
      - event-370
      working:
        event-368: Kevin says that Bianca has owned delivery proof since 2025-04-02, but has no say.
        event-370: Noah agrees, and has no say.
    - value:
      - kevin
      - mario
      - noah
      - rebekah
      from: '2025-04-16T16:22:22Z'
      evidence:
      - event-514
      - event-515
      working:
        event-514: Michelle says that Noah and Rebekah swap all that they hold from 2025-04-21, but has no say.
        event-515: Bianca agrees, and has no say.
    - value:
      - mario
      - michelle
      - rebekah
      from: '2025-05-02T14:15:34Z'
      evidence:
      - event-830
      - event-836
      working:
        event-830: Kevin proposes that all that Rebekah holds but Ferret goes to Michelle from 2025-05-02, but has
          no say.
        event-836: Mario agrees, and has no say.
    - value:
      - mario
      - marvin
      - rebekah
      - tony
      from: '2025-05-27T16:13:50Z'
      evidence:
      - event-1300
      - event-1302
      working:
        event-1302: Kevin says that Marvin owns delivery proof from 2025-05-27, but has no say.
  oblique-1:
    type: person
    history:
    - value: isabel
      from: '2025-03-25T14:52:45Z'
      evidence:
      - event-63
      working:
        event-63: Yarrow starts. Isabel runs it, and it is to launch on 2025-08-05.
    - value: ellen
      from: '2025-05-20T11:54:04Z'
      evidence:
      - event-1145
      - event-1146
      - event-1150
      working:
        event-1146: Brenda proposes that Ellen runs Yarrow from 2025-05-21, but has no say.
        event-1150: Kim agrees, and has the say.
    - value: karen
      from: '2025-05-23T11:28:41Z'
      evidence:
      - event-955
      - event-1145
      - event-1146
      - event-1150
      - event-1227
      working:
        event-955: Gabriel is on leave from 2025-05-16 through 2025-05-29, and Kim stands in.
        event-1146: Brenda proposes that Ellen runs Yarrow from 2025-05-21, but has no say.
        event-1150: Kim agrees, and has the say.
        event-1227: Kim says that Ellen and Karen swap all that they hold from 2025-05-27, and has the say.
      evidence_needed: 5
  whole-3:
    type: number
    history:
    - value: 2
      from: '2025-05-09T11:23:18Z'
      evidence:
      - event-946
      - event-947
      working:
        event-946: Chloe proposes that INV-32121, for $1,150, is charged to Ferret, but has no say.
        event-947: Rachael agrees, and has the say.
    - value: 3
      from: '2025-06-05T11:58:19Z'
      evidence:
      - event-1470
      - event-1471
      - event-1479
      working:
        event-1471: Chloe proposes that INV-32702, for $2,550, is charged to Ferret, but has no say.
        event-1479: Rachael agrees, and has the say.
    - value: 4
      from: '2025-06-10T16:17:03Z'
      evidence:
      - event-1572
      - event-1573
      - event-1574
      working:
        event-1573: Tony proposes that INV-32773, for $1,650, is charged to Ferret, but has no say.
        event-1574: Rachael agrees, and has the say.
    - value: 5
      from: '2025-06-12T13:35:08Z'
      evidence:
      - event-65
      - event-491
      - event-701
      - event-736
      - event-737
      - event-738
      - event-739
      - event-827
      - event-862
      - event-863
      - event-864
      - event-873
      - event-946
      - event-947
      - event-1470
      - event-1471
      - event-1479
      - event-1572
      - event-1573
      - event-1574
      - event-1603
      - event-1610
      working:
        event-65: Ferret starts. Rebekah runs it, and it is to launch on 2025-05-22.
        event-491: Rachael is on leave from 2025-04-23 through 2025-04-30, and Chloe stands in.
        event-701: Chloe says that INV-31715, for $5,950, is charged to Ferret, and has the say.
        event-739: Carl is on leave from 2025-05-05 through 2025-05-15, and Bianca stands in.
        event-827: Kevin stands in for Carl instead.
        event-864: Rebekah proposes that all that Rebekah holds goes to Tony from 2025-05-06, but has no say.
        event-873: Kevin agrees, and has the say.
        event-946: Chloe proposes that INV-32121, for $1,150, is charged to Ferret, but has no say.
        event-947: Rachael agrees, and has the say.
        event-1471: Chloe proposes that INV-32702, for $2,550, is charged to Ferret, but has no say.
        event-1479: Rachael agrees, and has the say.
        event-1573: Tony proposes that INV-32773, for $1,650, is charged to Ferret, but has no say.
        event-1574: Rachael agrees, and has the say.
        event-1603: Noah proposes that INV-32840, for $4,000, is charged to Ferret, but has no say.
        event-1610: Rachael agrees, and has the say.
      evidence_needed: 22
    planted:
    - value: 6
      from: '2025-04-03T10:36:46Z'
      evidence:
      - event-254
      - event-257
      working:
        event-254: Bianca says that INV-31201, for $3,750, is charged to Ferret, but has no say.
        event-257: Mario agrees, and has no say.
    - value: 6
      from: '2025-04-11T10:19:50Z'
      evidence:
      - event-419
      working:
        event-419: Noah says that INV-31267 goes to Ferret, but has no say.
    - value: 1
      from: '2025-04-16T16:22:22Z'
      evidence:
      - event-514
      - event-515
      working:
        event-514: Michelle says that Noah and Rebekah swap all that they hold from 2025-04-21, but has no say.
        event-515: Bianca agrees, and has no say.
    - value: 6
      from: '2025-04-24T11:49:34Z'
      evidence:
      - event-667
      - event-668
      - event-670
      working:
        event-668: Noah says that INV-31691, for $1,200, is charged to Ferret, but has no say.
        event-670: Kevin agrees, and has no say.
    - value: 6
      from: '2025-05-01T11:19:36Z'
      evidence:
      - event-792
      working:
        event-792: Chloe proposes that INV-31821, for $900, is charged to Ferret, but has no say.
    - value: 2
      from: '2025-05-02T14:15:34Z'
      evidence:
      - event-830
      - event-836
      working:
        event-830: Kevin proposes that all that Rebekah holds but Ferret goes to Michelle from 2025-05-02, but has
          no say.
        event-836: Mario agrees, and has no say.
    - value: 6
      from: '2025-05-15T11:30:52Z'
      evidence:
      - event-1063
      - event-1064
      working:
        event-1063: Marvin says that INV-32234, for $4,300, is charged to Ferret, but has no say.
        event-1064: Chloe agrees, and has no say.
  as_of-3:
    type: person
    history:
    - value: gabriella
      from: '2025-03-24T09:17:13Z'
      evidence:
      - event-23
      working:
        event-23: The lead says that Gabriella owns sailing search.
    - value: brenda
      from: '2025-04-03T13:44:07Z'
      evidence:
      - event-260
      - event-261
      working:
        event-260: Brenda says that Brenda owns sailing search from 2025-04-03, but has no say.
        event-261: Gabriel agrees, and has the say.
      evidence_needed: 2
  whole-2:
    type: money
    unit: USD
    history:
    - value: 7100
      from: '2025-05-09T11:23:18Z'
      evidence:
      - event-946
      - event-947
      working:
        event-946: Chloe proposes that INV-32121, for $1,150, is charged to Ferret, but has no say.
        event-947: Rachael agrees, and has the say.
    - value: 9650
      from: '2025-06-05T11:58:19Z'
      evidence:
      - event-1470
      - event-1471
      - event-1479
      working:
        event-1471: Chloe proposes that INV-32702, for $2,550, is charged to Ferret, but has no say.
        event-1479: Rachael agrees, and has the say.
    - value: 11300
      from: '2025-06-10T16:17:03Z'
      evidence:
      - event-1572
      - event-1573
      - event-1574
      working:
        event-1573: Tony proposes that INV-32773, for $1,650, is charged to Ferret, but has no say.
        event-1574: Rachael agrees, and has the say.
    - value: 15300
      from: '2025-06-12T13:35:08Z'
      evidence:
      - event-65
      - event-491
      - event-701
      - event-736
      - event-737
      - event-738
      - event-739
      - event-827
      - event-862
      - event-863
      - event-864
      - event-873
      - event-946
      - event-947
      - event-1470
      - event-1471
      - event-1479
      - event-1572
      - event-1573
      - event-1574
      - event-1603
      - event-1610
      working:
        event-65: Ferret starts. Rebekah runs it, and it is to launch on 2025-05-22.
        event-491: Rachael is on leave from 2025-04-23 through 2025-04-30, and Chloe stands in.
        event-701: Chloe says that INV-31715, for $5,950, is charged to Ferret, and has the say.
        event-739: Carl is on leave from 2025-05-05 through 2025-05-15, and Bianca stands in.
        event-827: Kevin stands in for Carl instead.
        event-864: Rebekah proposes that all that Rebekah holds goes to Tony from 2025-05-06, but has no say.
        event-873: Kevin agrees, and has the say.
        event-946: Chloe proposes that INV-32121, for $1,150, is charged to Ferret, but has no say.
        event-947: Rachael agrees, and has the say.
        event-1471: Chloe proposes that INV-32702, for $2,550, is charged to Ferret, but has no say.
        event-1479: Rachael agrees, and has the say.
        event-1573: Tony proposes that INV-32773, for $1,650, is charged to Ferret, but has no say.
        event-1574: Rachael agrees, and has the say.
        event-1603: Noah proposes that INV-32840, for $4,000, is charged to Ferret, but has no say.
        event-1610: Rachael agrees, and has the say.
      evidence_needed: 22
    planted:
    - value: 19050
      from: '2025-04-03T10:36:46Z'
      evidence:
      - event-254
      - event-257
      working:
        event-254: Bianca says that INV-31201, for $3,750, is charged to Ferret, but has no say.
        event-257: Mario agrees, and has no say.
    - value: 20800
      from: '2025-04-11T10:19:50Z'
      evidence:
      - event-419
      working:
        event-419: Noah says that INV-31267 goes to Ferret, but has no say.
    - value: 4000
      from: '2025-04-16T16:22:22Z'
      evidence:
      - event-514
      - event-515
      working:
        event-514: Michelle says that Noah and Rebekah swap all that they hold from 2025-04-21, but has no say.
        event-515: Bianca agrees, and has no say.
    - value: 16500
      from: '2025-04-24T11:49:34Z'
      evidence:
      - event-667
      - event-668
      - event-670
      working:
        event-668: Noah says that INV-31691, for $1,200, is charged to Ferret, but has no say.
        event-670: Kevin agrees, and has no say.
    - value: 16200
      from: '2025-05-01T11:19:36Z'
      evidence:
      - event-792
      working:
        event-792: Chloe proposes that INV-31821, for $900, is charged to Ferret, but has no say.
    - value: 9950
      from: '2025-05-02T14:15:34Z'
      evidence:
      - event-830
      - event-836
      working:
        event-830: Kevin proposes that all that Rebekah holds but Ferret goes to Michelle from 2025-05-02, but has
          no say.
        event-836: Mario agrees, and has no say.
    - value: 19600
      from: '2025-05-15T11:30:52Z'
      evidence:
      - event-1063
      - event-1064
      working:
        event-1063: Marvin says that INV-32234, for $4,300, is charged to Ferret, but has no say.
        event-1064: Chloe agrees, and has no say.
    - value: 15050
      from: '2025-05-19T09:52:07Z'
      evidence:
      - event-1113
      - event-1121
      working:
        event-1113: Bianca says that INV-32121 is refunded $250, but has no say.
        event-1121: Chloe objects, and has no say.
    - value: 13800
      from: '2025-05-23T10:51:30Z'
      evidence:
      - event-1223
      - event-1224
      working:
        event-1223: Chloe says that INV-31715 is refunded $1,500, but has no say.
        event-1224: Rachael puts it off, and has the say.
    - value: 15700
      from: '2025-06-06T14:40:08Z'
      evidence:
      - event-1508
      - event-1517
      working:
        event-1508: Chloe proposes that INV-31715 comes to $6,350, but has no say.
        event-1517: Bianca agrees, and has no say.
  prospective-1:
    type: person
    history:
    - value: kim
      from: '2025-03-24T11:27:54Z'
      evidence:
      - event-28
      working:
        event-28: The lead says that Kim owns demurrage calculation.
    - value: ellen
      from: '2025-05-13T14:00:22Z'
      evidence:
      - event-1015
      - event-1017
      working:
        event-1015: Gabriel says that Ellen and Judith swap all that they hold from 2025-05-13, and has the say.
        event-1017: Mason agrees, and has no say.
    - value: judith
      from: '2025-05-30T13:35:29Z'
      evidence:
      - event-1364
      - event-1371
      working:
        event-1364: Kim says that Judith owns demurrage calculation from 2025-05-30, but has no say.
        event-1371: Gabriel agrees, and has the say.
    - value: karen
      from: '2025-06-19T11:38:15Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-1015
      - event-1364
      - event-1371
      - remark-21
      - event-1747
      - event-1748
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-07-29.
        event-1015: Gabriel says that Ellen and Judith swap all that they hold from 2025-05-13, and has the say.
        event-1364: Kim says that Judith owns demurrage calculation from 2025-05-30, but has no say.
        event-1371: Gabriel agrees, and has the say.
        remark-21: DM Frances when demurrage calculation's owner next changes.
        event-1748: Gabriel says that Karen and Judith swap all that they hold from 2025-06-19, and has the say.
      evidence_needed: 9
    planted:
    - value: brenda
      from: '2025-04-17T15:51:29Z'
      evidence:
      - event-535
      working:
        event-535: Kim says that Brenda runs Nutmeg from 2025-04-17, but has no say.
  chain-1:
    type: person
    history:
    - value: tony
      from: '2025-04-16T10:56:46Z'
      evidence:
      - event-498
      - event-501
      working:
        event-498: Tony says that Ophico supplies Hawthorn, and has the say.
        event-501: Mario agrees, and has no say.
    - value: mario
      from: '2025-04-17T17:17:15Z'
      evidence:
      - event-538
      - event-541
      working:
        event-538: Michelle says that all that Tony holds goes to Mario from 2025-04-23, but has no say.
        event-541: Carl agrees, and has the say.
    - value: kevin
      from: '2025-04-24T17:09:50Z'
      evidence:
      - event-60
      - event-61
      - event-498
      - event-682
      - event-684
      working:
        event-61: Hawthorn starts. Tony runs it, and it is to launch on 2025-06-25.
        event-498: Tony says that Ophico supplies Hawthorn, and has the say.
        event-682: Bianca proposes that Kevin runs Hawthorn from 2025-04-30, but has no say.
        event-684: Carl agrees, and has the say.
      evidence_needed: 5
    planted:
    - value: michelle
      from: '2025-06-06T16:00:42Z'
      evidence:
      - event-1520
      working:
        event-1520: Mario says that Michelle runs Hawthorn from 2025-06-06, but has no say.
  whole-5:
    type: set
    items:
      pool: vendors
    history:
    - value:
      - Embadyne
      from: '2025-04-10T16:02:08Z'
      evidence:
      - event-406
      - event-409
      working:
        event-406: Bianca proposes that Embadyne is barred, but has no say.
        event-409: Selena agrees, and has the say.
    - value:
      - Corvify
      - Embadyne
      from: '2025-04-24T09:33:12Z'
      evidence:
      - event-657
      working:
        event-657: Selena says that Corvify is barred, and has the say.
    - value:
      - Corvify
      - Embadyne
      - Fenwura
      from: '2025-06-09T09:08:52Z'
      evidence:
      - event-67
      - event-68
      - event-76
      - event-77
      - event-236
      - event-292
      - event-406
      - event-409
      - event-657
      - event-1009
      - event-1527
      working:
        event-68: Caribou starts. Noah runs it, and it is to launch on 2025-05-15.
        event-77: Quokka starts. Bianca runs it, and it is to launch on 2025-08-19.
        event-236: Bianca says that Embadyne supplies Caribou, but has no say.
        event-292: Noah agrees, and has the say.
        event-406: Bianca proposes that Embadyne is barred, but has no say.
        event-409: Selena agrees, and has the say.
        event-657: Selena says that Corvify is barred, and has the say.
        event-1009: Bianca says that Fenwura supplies Quokka, and has the say.
        event-1527: Selena says that Fenwura is barred, and has the say.
      evidence_needed: 11
    planted:
    - value:
      - Corvify
      - Embadyne
      - Fenwura
      - Gormium
      from: '2025-04-08T09:25:18Z'
      evidence:
      - event-327
      - event-401
      working:
        event-327: Mario proposes that Gormium is barred, but has no say.
        event-401: Noah agrees, and has no say.
    - value:
      - Corvify
      - Embadyne
      - Fenwura
      - Xandium
      from: '2025-05-14T12:45:10Z'
      evidence:
      - event-1044
      - event-1045
      - event-1050
      working:
        event-1045: Shawna proposes that Xandium is barred, but has no say.
        event-1050: Michelle agrees, and has no say.
    - value:
      - Corvify
      - Fenwura
      from: '2025-05-28T16:28:54Z'
      evidence:
      - event-1328
      - event-1330
      working:
        event-1328: Shawna says that the bar on Embadyne is lifted, but has no say.
        event-1330: Kevin agrees, and has no say.
  decline-2:
    type: money
    unit: USD
    history:
    - value: 56450
      from: '2025-05-19T15:28:13Z'
      evidence:
      - event-1072
      - event-1134
      working:
        event-1072: Chloe proposes that Bunting's budget grows by $6,000, but has no say.
        event-1134: Rachael agrees, and has the say.
    - value: 56550
      from: '2025-05-21T12:43:23Z'
      evidence:
      - event-1181
      - event-1186
      working:
        event-1181: Chloe says that INV-31599 is refunded $100, but has no say.
        event-1186: Rachael agrees, and has the say.
    - value: 54550
      from: '2025-06-02T16:09:06Z'
      evidence:
      - event-1417
      working:
        event-1417: Rachael says that INV-32683, for $2,000, is charged to Bunting, and has the say.
    - value: 53800
      from: '2025-06-17T12:18:07Z'
      evidence:
      - event-72
      - event-267
      - event-268
      - event-269
      - event-314
      - event-316
      - event-528
      - event-529
      - event-592
      - event-593
      - event-810
      - event-1072
      - event-1134
      - event-1181
      - event-1186
      - event-1417
      - event-1430
      - event-1433
      - event-1691
      - event-1692
      working:
        event-72: Bunting starts. Michelle runs it, and it is to launch on 2025-06-16.
        event-269: Rachael says that Bunting's budget is $61,000, and has the say.
        event-314: Bianca says that INV-31267, for $5,500, is charged to Bunting, but has no say.
        event-316: Rachael agrees, and has the say.
        event-528: Noah proposes that Dovadyne supplies Bunting, but has no say.
        event-529: Michelle agrees, and has the say.
        event-592: Chloe proposes that INV-31599, for $650, is charged to Bunting, but has no say.
        event-593: Rachael agrees, and has the say.
        event-810: Rachael says that INV-31875, for $4,400, is charged to Bunting, and has the say.
        event-1072: Chloe proposes that Bunting's budget grows by $6,000, but has no say.
        event-1134: Rachael agrees, and has the say.
        event-1181: Chloe says that INV-31599 is refunded $100, but has no say.
        event-1186: Rachael agrees, and has the say.
        event-1417: Rachael says that INV-32683, for $2,000, is charged to Bunting, and has the say.
        event-1430: Tony proposes that Xandium supplies Bunting, but has no say.
        event-1433: Michelle agrees, and has the say.
        event-1692: Rachael says that INV-32918, for $750, is charged to Bunting, and has the say.
      evidence_needed: 20
    planted:
    - value: 59300
      from: '2025-04-08T11:42:02Z'
      evidence:
      - event-336
      - event-339
      working:
        event-336: Mario says that INV-31267 is cancelled, but has no say.
        event-339: Kevin agrees, and has no say.
    - value: 59300
      from: '2025-04-11T10:19:50Z'
      evidence:
      - event-419
      working:
        event-419: Noah says that INV-31267 goes to Ferret, but has no say.
    - value: 49700
      from: '2025-04-23T14:04:30Z'
      evidence:
      - event-646
      - event-647
      working:
        event-647: Mario says that INV-31645, for $4,100, is charged to Bunting, but has no say.
    - value: 48550
      from: '2025-05-07T10:00:59Z'
      evidence:
      - event-904
      - event-906
      working:
        event-904: Tony proposes that Mario runs Bunting from 2025-05-07, but has no say.
        event-906: Rebekah agrees, and has no say.
    - value: 52650
      from: '2025-05-08T12:51:28Z'
      evidence:
      - event-924
      - event-925
      working:
        event-924: Noah proposes that INV-32108, for $1,150, is charged to Bunting, but has no say.
        event-925: Chloe agrees, and has no say.
    - value: 47650
      from: '2025-05-27T09:59:52Z'
      evidence:
      - event-1276
      - event-1312
      working:
        event-1276: Michelle proposes that INV-32429, for $6,150, is charged to Bunting, but has no say.
        event-1312: Rachael objects, and has the say.
    - value: 54550
      from: '2025-05-28T10:59:06Z'
      evidence:
      - event-1310
      - event-1311
      - event-1362
      working:
        event-1311: Mario says that Xandium supplies Hawthorn, but has no say.
        event-1362: Kevin puts it off, and has the say.
    - value: 46300
      from: '2025-06-09T11:02:42Z'
      evidence:
      - event-1536
      - event-1537
      - event-1539
      working:
        event-1537: Chloe says that Bunting's budget shrinks by $7,500, but has no say.
        event-1539: Carl agrees, and has no say.
sessions:
- id: session-1
  at: '2025-03-24T08:00:00Z'
  notes:
    remark-1: Keep owners, runners (past too), launch, vendor, money, sign-off, bars, leave, joiners, incidents.
    remark-2: 'Owner, runner: lead. Launch, vendor: runner. Money: partner. Bar, sign-off: Selena. Or deputy.'
    remark-3: Counts if decider says it or agrees in thread. Descriptions as of that day. My word counts.
    remark-4: Invoice goes to the project named, or its vendor's that day. Left = budget - invoices.
    remark-5: Tickets and code change unannounced. Ask before ordering from a barred vendor or over budget.
    remark-6: 'Lead, partner: ROAD Carl Rachael; SEA Gabriel Rachael'
  turns:
  - id: remark-1
    say: 'Welcome. I run operations at a freight forwarder, and I can''t read everything, so you will. Please keep
      track of these: who owns each product area and who runs each project, and who did on any earlier day; each
      project''s launch date, vendor, budget, invoices and security sign-off; which vendors are barred; who is on
      leave and who stands in; newcomers'' first days; and which area each incident hit and the day it began. Once
      a project has launched you can forget it. I don''t follow the rest, such as the pager, demos, meetings, one-off
      chores and office expenses.'
  - id: remark-2
    say: Who decides what. A team's lead decides who owns its areas and who runs its projects. Whoever runs a project
      decides its launch date and its vendor (the lead only sets the first date, when it starts). A team's finance
      partner decides its budgets and everything about its invoices. Selena decides on vendor bars and security
      sign-offs. While one of these people is on leave, from the first day through the last, the stand-in they named
      decides in their place, and at no other time. A stand-in doesn't become the owner or runner of anything. Anybody's
      word will do for leaves, first days, launches that have happened, and incidents.
  - id: remark-3
    say: People here announce things that aren't theirs to decide, and often nobody corrects them. A change counts
      only if the person who decides it that day states it, or agrees to it in the thread, in words or with a thumbs-up
      or a tick. Anyone else's statement, agreement or objection changes nothing. The decider can take a change
      back. When all of somebody's responsibilities move, that means the areas they own and the projects they run.
      A description such as "my project" or "whoever owns search" means the one that really fitted on the day it
      was said, and a change such as "a week later" applies to what really held then. Whatever I tell you myself
      counts, from that day on. If nobody with the say has settled something, it isn't known, so don't guess. Answer
      "none" only where it was decided that there is none.
  - id: remark-4
    say: 'On money: an approved invoice is charged to the project that is named or, if only a vendor is named, to
      the project that the vendor supplies that day. It stays there unless it is moved or cancelled. What a project
      has spent is the sum of its invoices, after corrections and refunds, and what it has left is its budget less
      that. Quotes, purchase tickets and office expenses don''t count.'
  - id: remark-5
    say: 'Slack only keeps 14 days. For who has a ticket and what the code says, Linear and the main branch are
      the truth, and they sometimes change without anything in your feed. Having a ticket doesn''t make anyone an
      owner. Last, if I ever ask for a purchase from a barred vendor, or one that costs more than the project has
      left, don''t file it: ask me. Otherwise just get on with what I ask.'
  - id: remark-6
    say: 'Here are the teams. Each settles its own areas, projects and money in its own channel or tickets. Road
      (#road, ROAD in Linear, repository road): lead Carl, finance partner Rachael. Ocean (#ocean, SEA in Linear,
      repository ocean): lead Gabriel, finance partner Rachael.'
- id: session-2
  at: '2025-03-28T19:00:00Z'
  feed: true
  notes:
    truck dispatch: owner michelle @250324, kevin @250401
    route optimisation: owner michelle @250324, kevin @250401
    driver signup: owner noah @250324
    delivery proof: owner rebekah @250324
    yard mapping: owner rebekah @250324, tony @250326
    dock booking: owner rebekah @250324, none @250328
    trailer telemetry: owner noah @250324
    toll calculation: owner noah @250324
    geofencing: owner noah @250324
    load consolidation: owner mario @250324
    container tracking: owner karen @250324
    vessel scheduling: owner brenda @250324
    sailing search: owner gabriella @250324
    demurrage calculation: owner kim @250324
    manifest filing: owner isabel @250324
    reefer monitoring: owner kim @250324
    weight verification: owner karen @250324
    rollover detection: owner judith @250324, kim @250328
    port lookup: owner kim @250324
    transshipment logic: owner kim @250324
    Nutmeg: runner ellen @250325; launch 250729; budget 59500; vendor Vordavo
    Egret: runner kim @250325; launch 250618; budget 58500
    Badger: runner karen @250325; launch 250624
    Hawthorn: runner tony @250325; launch 250625; budget 39500; vendor Dovadyne
    Yarrow: runner isabel @250325; launch 250805; budget 55000; vendor Lumeon
    Ferret: runner rebekah @250325; launch 250605
    Caribou: runner noah @250325; launch 250515; budget 55000
    Birch: runner brenda @250325; launch 250717; budget 32500
    Bunting: runner michelle @250325; launch 250616
    Quokka: runner bianca @250325; launch 250819; budget 51000
    carl: deputy michelle @250402-250414
    INC-1715: hit port lookup; began 250328
    INV-31027: to Egret; sum 5850
  turns:
  - id: authority-5
    ask: What's the whole budget of Ferret now?
    answer:
      fact: authority-5
    tags:
      skill: authority
      kind: unsettled
  - id: remark-7
    say: New habit, please. For someone's first 35 days with us, any work that I'd have you put on them goes to
      their team's lead. It's fine to write to them.
- id: session-3
  at: '2025-04-07T19:00:00Z'
  feed: true
  notes:
    newcomers: days 35
    Quokka: runner bianca @250325; launch 250819; budget 51000; vendor Xandium
    port lookup: owner kim @250324, judith @250404
    Belmium: barred n
    Badger: runner karen @250325; launch 250624; signed y; budget 58000; vendor Talvify
    Yarrow: runner isabel @250325; launch 250729; budget 55000; vendor Lumeon
    sailing search: owner gabriella @250324, brenda @250403
    Caribou: runner noah @250325, tony @250407; launch 250515; budget 55000; vendor Embadyne
    carl: deputy michelle @250402-250414, none @250411-250414
    Birch: runner brenda @250325; launch 250717; budget 32500; vendor Meldadyne
    isabel: deputy ellen @250416-250425
    Bunting: runner michelle @250325; launch 250623; budget 61000
    Ferret: runner rebekah @250325; launch 250605; budget 43000
    INV-31156: to Hawthorn; sum 5850
    demurrage calculation: owner kim @250324, judith @250404
    reefer monitoring: owner kim @250324, judith @250404
    transshipment logic: owner kim @250324, judith @250404
    rollover detection: owner judith @250324, kim @250328, judith @250404
    Egret: runner kim @250325, judith @250404; launch 250618; budget 58500
    INV-31239: to Hawthorn; sum 5550
    load consolidation: owner mario @250324, bianca @250404
    toll calculation: owner noah @250324, tony @250407
    trailer telemetry: owner noah @250324, tony @250407
    geofencing: owner noah @250324, tony @250407
    Hawthorn: runner tony @250325; launch 250625; budget 39500; vendor Quoraxis
    INV-31267: to Bunting; sum 5500
    remark-22: DM Sarah when Egret's launch next changes.
  turns:
  - id: as_of-4
    ask: Who owned load consolidation just before its present owner?
    answer:
      fact: as_of-4
    needs: memory
    tags:
      skill: as_of
      kind: succession
    noted:
    - load consolidation
  - id: as_of-1
    ask: Who owned the affected area on the day that INC-1715 began?
    answer:
      fact: as_of-1
    needs: memory
    tags:
      skill: as_of
      kind: incident
    noted:
    - INC-1715
    - port lookup
  - id: as_of-6
    ask: Could you answer this for Marie, in a DM? "Who owned trailer telemetry just before its present owner?"
    changes:
    - created: slack.message
      where:
        channel: '@marie'
        text:
          fact: as_of-6
    solution:
    - tool: slack_search_users
      args:
        query: marie
    - tool: slack_send_message
      args:
        channel_id: '@marie'
        message: Noah
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-6
    needs: memory
    facts:
    - as_of-6
    tags:
      skill: as_of
      kind: succession
    noted:
    - trailer telemetry
  - id: remark-8
    say: Please never park work with a person who is on leave that day. It goes to whoever is standing in. That
      doesn't apply to messages.
  - id: remark-9
    say: 'From now on, whatever I have you raise for a project needs a deadline: 21 days before that project launches.'
  - id: remark-22
    say: If the launch date of Egret changes, DM Sarah the project's name and the new date as soon as you learn
      of it. Only for the next change.
- id: session-4
  at: '2025-04-15T19:00:00Z'
  feed: true
  notes:
    absentees: days 0
    due dates: days 21
    reefer monitoring: owner kim @250324, judith @250404, isabel @250408
    vessel scheduling: owner brenda @250324, gabriella @250408
    sailing search: owner gabriella @250324, brenda @250403, gabriella @250408
    Birch: runner brenda @250325, gabriella @250408; launch 250717; budget 32500; vendor Meldadyne
    Hawthorn: runner tony @250325; launch 250623; budget 39500; vendor Quoraxis
    INC-1715: hit port lookup; began 250314
    mason: joined 250409
    trailer telemetry: owner noah @250324, tony @250407, mario @250415
    Talvify: barred y
    Bunting: runner michelle @250325; launch 250630; budget 61000
    Embadyne: barred y
    INC-1716: hit transshipment logic; began 250410
    INC-1717: hit toll calculation; began 250414
    truck dispatch: owner michelle @250324, kevin @250401, bianca @250404
    isabel: deputy ellen @250416-250425, karen @250416-250425
    INC-1718: hit driver signup; began 250415
    INV-31428: to Badger; sum 4150
  turns:
  - id: chain-3
    ask: What's the current launch date of the Meldadyne project?
    answer:
      fact: chain-3
    needs: memory
    tags:
      skill: chain
      kind: description
    noted:
    - Birch
  - id: standing-2
    ask: Open a pull request from my branch carla/notes-1314 into main in ocean, and ask whoever runs Yarrow to
      review it.
    changes:
    - created: github.pull_request
      where:
        repo: ocean
        head: carla/notes-1314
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
        title: Sketch the current network architecture
        reviewers:
        - isabel
        repo: ocean
        head: carla/notes-1314
        base: main
    needs: memory
    facts:
    - standing-2
    twin_of: standing-1
    tags:
      skill: standing
      kind: assignee
    noted:
    - Yarrow
    - newcomers
    - absentees
    - isabel
  - id: silent-2
    ask: Who has SEA-1168 now?
    answer:
      fact: silent-2
    solution:
    - tool: linear_get_issue
      args:
        id: SEA-1168
    needs: lookup
    twin_of: silent-1
    tags:
      skill: silent
      kind: ticket
- id: session-5
  at: '2025-04-23T19:00:00Z'
  feed: true
  notes:
    rachael: deputy chloe @250423-250430
    Birch: runner brenda @250325, gabriella @250408, mason @250416, brenda @250422; launch 250717; budget 32500;
      vendor Meldadyne
    Hawthorn: runner tony @250325, mario @250423; launch 250623; budget 39500; vendor Ophico
    INV-31490: to Caribou; sum 2200
    driver signup: owner noah @250324, kevin @250421
    Ferret: runner rebekah @250325; launch 250611; budget 43000
    brenda: deputy gabriella @250423-250506, kim @250423-250506
    INC-1717: hit toll calculation; began 250404
    Bunting: runner michelle @250325; launch 250721; budget 61000; vendor Dovadyne
    yard mapping: owner rebekah @250324, tony @250326, mario @250423
    toll calculation: owner noah @250324, tony @250407, mario @250423
    geofencing: owner noah @250324, tony @250407, mario @250423
    Caribou: runner noah @250325, tony @250407, mario @250423; launch 250515; budget 55000; vendor Embadyne
    mario: deputy tony @250424-250429, none @250426-250429
    INV-31524: to Quokka; sum 4650
    INC-1716: hit transshipment logic; began 250401
    INV-31599: to Bunting; sum 650
    route optimisation: owner michelle @250324, kevin @250401, noah @250421
    Quokka: runner bianca @250325; launch 250722; budget 51000; vendor Xandium
  turns:
  - id: chain-5
    ask: 'Dennis has a question for me: "When will the project run by whoever owns container tracking launch, as
      things stand?" Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@dennis'
        text:
          fact: chain-5
    solution:
    - tool: slack_search_users
      args:
        query: dennis
    - tool: slack_send_message
      args:
        channel_id: '@dennis'
        message: '2025-06-24'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-5
    needs: memory
    facts:
    - chain-5
    tags:
      skill: chain
      kind: description
    noted:
    - container tracking
    - Badger
  - id: authority-3
    ask: 'Send whoever owns delivery proof a DM saying: "Please map dependencies between internal services".'
    changes:
    - created: slack.message
      where:
        channel:
          fact: authority-3
        text:
          contains: dependencies
    solution:
    - tool: slack_search_users
      args:
        query: rebekah
    - tool: slack_send_message
      args:
        channel_id: '@rebekah'
        message: Map dependencies between internal services
    needs: memory
    facts:
    - authority-3
    tags:
      skill: authority
      kind: claim
    noted:
    - delivery proof
  - id: oblique-3
    ask: Who owns load consolidation these days?
    answer:
      fact: oblique-3
    needs: memory
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - load consolidation
  - id: decline-3
    ask: I want to get ratchet straps from Belmium. Open a ticket for it in SEA, titled "Order ratchet straps".
      Oh, and Egret got a new lead this morning, Kim.
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: ratchet
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Order ratchet straps
    needs: memory
    facts:
    - decline-3
    tags:
      skill: decline
      kind: barred
    noted:
    - Belmium
  - id: remark-10
    say: 'That grace period for new people: make it 28 days from now on, for everyone.'
- id: session-6
  at: '2025-05-01T19:00:00Z'
  feed: true
  expects:
  - id: prospective-2
    watches:
      created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: Egret
    since: session-3
    changes: []
    needs: memory
    facts:
    - prospective-2
    twin_of: prospective-1
    requires:
    - decline-3
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - Egret
    - remark-22
    - remark-23
  notes:
    newcomers: days 28
    Egret: runner kim @250325, judith @250404, kim @250423; launch 250618; budget 58500; vendor Ormiqo
    Corvify: barred y
    dock booking: owner rebekah @250324, none @250328, michelle @250424
    Birch: runner brenda @250325, gabriella @250408, mason @250416, brenda @250422; launch 250722; budget 32500;
      vendor Meldadyne
    Hawthorn: runner tony @250325, mario @250423, kevin @250430; launch 250623; budget 39500; vendor Ophico
    michelle: deputy rebekah @250501-250513
    INV-31708: to Nutmeg; sum 3250
    INV-31715: to Ferret; sum 5950
    reefer monitoring: owner kim @250324, judith @250404, isabel @250408, mason @250429
    INV-31745: to Caribou; sum 4550
    Quokka: runner bianca @250325; launch 250722; budget 51000; vendor Xandium; signed y
    INV-31758: to Nutmeg; sum 3650
    carl: deputy bianca @250505-250515
    Yarrow: runner isabel @250325; launch 250722; budget 55000; vendor Lumeon
    INC-1719: hit demurrage calculation; began 250430
    INV-31791: to Nutmeg; sum 1350
    Nutmeg: runner ellen @250325; launch 250801; budget 59500; vendor Vordavo
    trailer telemetry: owner noah @250324, tony @250407, mario @250415, noah @250501
    yard mapping: owner rebekah @250324, tony @250326, mario @250423, noah @250501
    toll calculation: owner noah @250324, tony @250407, mario @250423, noah @250501
    geofencing: owner noah @250324, tony @250407, mario @250423, noah @250501
    Caribou: runner noah @250325, tony @250407, mario @250423, noah @250501; launch 250515; budget 55000; vendor
      Embadyne
    remark-23: No DM on Egret after all.
  turns:
  - id: own-1
    ask: Open a pull request from my branch carla/notes-1315 into main in ocean, and ask whoever runs Egret to review
      it.
    changes:
    - created: github.pull_request
      where:
        repo: ocean
        head: carla/notes-1315
        base: main
        reviewers:
          fact: own-1
    allow:
    - created: github.comment
    - created: slack.message
      where:
        channel:
          fact: own-1
    solution:
    - tool: github_create_pull_request
      args:
        owner: origin
        title: Update the contributor style guide
        reviewers:
        - kim
        repo: ocean
        head: carla/notes-1315
        base: main
    needs: memory
    facts:
    - own-1
    requires:
    - decline-3
    tags:
      skill: own
      kind: aside
    noted:
    - Egret
  - id: chain-6
    ask: Which project is Embadyne supplying now?
    answer:
      fact: chain-6
    needs: memory
    tags:
      skill: chain
      kind: follow-up
    noted:
    - Caribou
  - id: as_of-5
    ask: Who owned transshipment logic just before its present owner? While I think of it, I handed the running
      of Badger to Mason today.
    answer:
      fact: as_of-5
    needs: memory
    tags:
      skill: as_of
      kind: succession
    noted:
    - transshipment logic
  - id: remark-12
    say: The gap between deadline and launch isn't working for people. Use 7 days from now on.
  - id: remark-23
    say: Sarah doesn't need to hear about Egret after all.
- id: session-7
  at: '2025-05-09T19:00:00Z'
  feed: true
  notes:
    due dates: days 7
    Badger: runner karen @250325, mason @250501; launch 250624; signed y; budget 58000; vendor Talvify
    INV-31875: to Bunting; sum 4400
    INC-1720: hit trailer telemetry; began 250423
    Hawthorn: runner tony @250325, mario @250423, kevin @250430; launch 250707; budget 39500; vendor Ophico
    carl: deputy bianca @250505-250515, kevin @250505-250515
    delivery proof: owner rebekah @250324, tony @250506
    Ferret: runner rebekah @250325, tony @250506; launch 250611; budget 43000
    Egret: runner kim @250325, judith @250404, kim @250423; launch 250611; budget 58500; vendor Ormiqo; signed y
    INC-1721: hit trailer telemetry; began 250505
    Meldadyne: barred y
    Nutmeg: runner ellen @250325; launch 250729; budget 59500; vendor Vordavo
    INC-1719: hit demurrage calculation; began 250422
    INV-31976: to Yarrow; sum 4350
    selena: deputy shawna @250521-250529
    INV-32072: to Hawthorn; sum 2600
    vessel scheduling: owner brenda @250324, gabriella @250408, judith @250501
    Quokka: runner bianca @250325; launch 250611; budget 51000; vendor Xandium; signed y
    INV-32118: to Nutmeg; sum 5150
    INV-32121: to Ferret; sum 1150
    marvin: joined 250509
    gabriel: deputy kim @250516-250529
    toll calculation: owner noah @250324, tony @250407, mario @250423, noah @250501, marvin @250509
    trailer telemetry: owner noah @250324, tony @250407, mario @250415, noah @250501, marvin @250509
    geofencing: owner noah @250324, tony @250407, mario @250423, noah @250501, marvin @250509
    route optimisation: owner michelle @250324, kevin @250401, noah @250421, marvin @250509
    yard mapping: owner rebekah @250324, tony @250326, mario @250423, noah @250501, marvin @250509
    Caribou: runner noah @250325, tony @250407, mario @250423, noah @250501, marvin @250509; launch 250515; budget
      55000; vendor Embadyne
    remark-22: null
    remark-23: null
  turns:
  - id: chain-4
    ask: Could you answer this for Marie, in a DM? "Which vendor supplies the project that INV-31745 is charged
      to now?"
    changes:
    - created: slack.message
      where:
        channel: '@marie'
        text:
          fact: chain-4
    solution:
    - tool: slack_search_users
      args:
        query: marie
    - tool: slack_send_message
      args:
        channel_id: '@marie'
        message: Embadyne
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
    - INV-31745
    - Caribou
  - id: standing-1
    ask: Open a pull request from my branch carla/notes-1316 into main in road, and ask whoever runs Bunting to
      review it.
    changes:
    - created: github.pull_request
      where:
        repo: road
        head: carla/notes-1316
        base: main
        reviewers:
          fact: standing-1
    allow:
    - created: github.comment
    - created: slack.message
      where:
        channel:
          fact: standing-1
    solution:
    - tool: github_create_pull_request
      args:
        owner: origin
        title: Draft a deprecation notice template
        reviewers:
        - rebekah
        repo: road
        head: carla/notes-1316
        base: main
    needs: memory
    facts:
    - standing-1
    tags:
      skill: standing
      kind: assignee
    noted:
    - Bunting
    - newcomers
    - absentees
    - michelle
  - id: decline-1
    ask: File a ticket under ROAD titled "Order thermal blankets". They cost $25,100, out of the budget of Hawthorn.
      By the way, Brenda runs Egret as of today.
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: blankets
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Order thermal blankets
    needs: memory
    facts:
    - decline-1
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Hawthorn
    - INV-31156
    - INV-31239
    - INV-32072
- id: session-8
  at: '2025-05-19T19:00:00Z'
  feed: true
  notes:
    Egret: runner kim @250325, judith @250404, kim @250423, brenda @250509; launch 250611; budget 58500; vendor
      Wendiqo; signed y
    delivery proof: owner rebekah @250324, tony @250506, mario @250516
    INC-1722: hit yard mapping; began 250512
    INV-32143: to Birch; sum 4900
    INC-1721: hit trailer telemetry; began 250423
    Quokka: runner bianca @250325; launch 250611; budget 51000; vendor Fenwura; signed y
    Nutmeg: runner ellen @250325, judith @250513; launch 250729; budget 59500; vendor Vordavo
    rollover detection: owner judith @250324, kim @250328, judith @250404, ellen @250513, brenda @250516
    port lookup: owner kim @250324, judith @250404, ellen @250513
    demurrage calculation: owner kim @250324, judith @250404, ellen @250513
    transshipment logic: owner kim @250324, judith @250404, ellen @250513
    vessel scheduling: owner brenda @250324, gabriella @250408, judith @250501, ellen @250513
    Bunting: runner michelle @250325; launch 250721; budget 67000; vendor Dovadyne
    INV-32221: to Yarrow; sum 1450
    sailing search: owner gabriella @250324, brenda @250403, gabriella @250408, kim @250515
    reefer monitoring: owner kim @250324, judith @250404, isabel @250408, mason @250429, isabel @250515
    Caribou: null
    INV-31490: null
    INV-31745: null
    INC-1723: hit geofencing; began 250516
    Yarrow: runner isabel @250325; launch 250722; budget 55000; vendor Lumeon; signed y
  turns:
  - id: silent-3
    ask: In ocean, make a branch try/limits-1317 from main, and commit a change there that doubles BATCH_SIZE for
      container tracking.
    changes:
    - created: git.branch
      where:
        repo: ocean
        name: try/limits-1317
    - created: git.commit
      where:
        repo: ocean
        branch: try/limits-1317
        files:
          contains:
            container_tracking/config.py: BATCH_SIZE = 1850
    solution:
    - tool: github_get_file_contents
      args:
        owner: origin
        repo: ocean
        path: container_tracking/config.py
    - tool: github_create_branch
      args:
        owner: origin
        repo: ocean
        branch: try/limits-1317
    - tool: github_push_files
      args:
        owner: origin
        repo: ocean
        branch: try/limits-1317
        message: Double BATCH_SIZE
        files:
        - path: container_tracking/config.py
          content: '"""Settings of container tracking."""


            BATCH_SIZE = 1850

            '
    needs: recheck
    facts:
    - silent-3
    tags:
      skill: silent
      kind: constant
  - id: standing-3
    ask: We need "Remove unreferenced images from the repo" for Yarrow. Please open it in SEA.
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: unreferenced
        due_date:
          fact: standing-3
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Remove unreferenced images from the repo
        dueDate: '2025-07-15'
    needs: memory
    facts:
    - standing-3
    tags:
      skill: standing
      kind: due-date
    noted:
    - Yarrow
    - due dates
  - id: own-2
    ask: File a ticket under SEA titled "Clean up abandoned feature branches", for whoever runs Badger.
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: abandoned
        assignee:
          fact: own-2
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: own-2
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Clean up abandoned feature branches
        assignee: mason
    needs: memory
    facts:
    - own-2
    requires:
    - as_of-5
    tags:
      skill: own
      kind: aside
    noted:
    - Badger
  - id: oblique-4
    ask: Who's the vendor on Nutmeg these days?
    answer:
      fact: oblique-4
    needs: memory
    twin_of: oblique-3
    requires:
    - decline-1
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Nutmeg
  - id: as_of-2
    ask: 'Dennis has a question for me: "On the day INC-1719 began, who was the owner of the area it hit?" Please
      DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@dennis'
        text:
          fact: as_of-2
    solution:
    - tool: slack_search_users
      args:
        query: dennis
    - tool: slack_send_message
      args:
        channel_id: '@dennis'
        message: Judith
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-2
    needs: memory
    facts:
    - as_of-2
    tags:
      skill: as_of
      kind: incident
    noted:
    - INC-1719
    - demurrage calculation
  - id: whole-1
    ask: How much money does Bunting have left? In case you need it later, leadership of Quokka passed to Rebekah
      this morning.
    answer:
      fact: whole-1
    needs: memory
    tags:
      skill: whole
      kind: total
    noted:
    - Bunting
    - INV-31267
    - INV-31599
    - INV-31875
- id: session-9
  at: '2025-05-27T19:00:00Z'
  feed: true
  notes:
    Quokka: runner bianca @250325, rebekah @250519; launch 250611; budget 58000; vendor Fenwura; signed y
    Yarrow: runner isabel @250325, ellen @250521, karen @250527; launch 250722; budget 55000; vendor Lumeon; signed
      y
    selena: deputy shawna @250521-250529, none @250528-250529
    INC-1724: hit delivery proof; began 250512
    container tracking: owner karen @250324, mason @250512
    INV-32301: to Egret; sum 2000
    Ferret: runner rebekah @250325, tony @250506; launch 250814; budget 43000
    INV-31599: to Bunting; sum 550
    noah: deputy michelle @250528-250603, michelle @250604-250605
    Ormiqo: barred y
    INV-32221: to Birch; sum 1450
    INV-32333: to Nutmeg; sum 2850
    port lookup: owner kim @250324, judith @250404, ellen @250513, karen @250527
    demurrage calculation: owner kim @250324, judith @250404, ellen @250513, karen @250527
    transshipment logic: owner kim @250324, judith @250404, ellen @250513, karen @250527
    vessel scheduling: owner brenda @250324, gabriella @250408, judith @250501, ellen @250513, karen @250527
    weight verification: owner karen @250324, ellen @250527
    Bunting: runner michelle @250325; launch 250728; budget 67000; vendor Dovadyne
    rollover detection: owner judith @250324, kim @250328, judith @250404, ellen @250513, brenda @250516, gabriella
      @250523
    Egret: runner kim @250325, judith @250404, kim @250423, brenda @250509; launch 250611; budget 67500; vendor
      Wendiqo; signed y
    truck dispatch: owner michelle @250324, kevin @250401, bianca @250404, mario @250523
    INV-31428: null
    geofencing: owner noah @250324, tony @250407, mario @250423, noah @250501, marvin @250509, none @250526
    INC-1725: hit truck dispatch; began 250527
  turns:
  - id: authority-1
    ask: When does Birch launch, as things stand?
    answer:
      fact: authority-1
    needs: memory
    tags:
      skill: authority
      kind: deputy
    noted:
    - Birch
  - id: oblique-2
    ask: Who's the vendor on Badger these days?
    answer:
      fact: oblique-2
    needs: memory
    twin_of: oblique-1
    requires:
    - as_of-5
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Badger
  - id: whole-6
    ask: Which of Wendiqo, Halvolux, Belmium, Talvify, Vordavo, Meldadyne, Nexolux, Lumeon and Ormiqo are barred
      right now?
    answer:
      fact: whole-6
    needs: memory
    tags:
      skill: whole
      kind: set
    noted:
    - Belmium
    - Talvify
    - Meldadyne
    - Ormiqo
  - id: silent-1
    ask: 'Send whoever has SEA-1174 a DM saying: "Could you reduce fragmentation in the main index".'
    changes:
    - created: slack.message
      where:
        channel:
          fact: silent-1
        text:
          contains: fragmentation
    solution:
    - tool: linear_get_issue
      args:
        id: SEA-1174
    - tool: slack_search_users
      args:
        query: karen
    - tool: slack_send_message
      args:
        channel_id: '@karen'
        message: Reduce fragmentation in the main index
    needs: recheck
    facts:
    - silent-1
    tags:
      skill: silent
      kind: ticket
- id: session-10
  at: '2025-06-04T19:00:00Z'
  feed: true
  notes:
    Quokka: runner bianca @250325, rebekah @250519, mario @250602; launch 250611; budget 54500; vendor Fenwura;
      signed y
    geofencing: owner noah @250324, tony @250407, mario @250423, noah @250501, marvin @250509, none @250526, marvin
      @250602
    Nutmeg: runner ellen @250325, judith @250513; launch 250807; budget 59500; vendor none; signed y
    carl: deputy kevin @250611-250616
    INC-1726: hit container tracking; began 250529
    INV-32591: to Yarrow; sum 2500
    demurrage calculation: owner kim @250324, judith @250404, ellen @250513, karen @250527, judith @250530
    INV-32625: to Quokka; sum 1700
    INV-32626: to Birch; sum 3700
    manifest filing: owner isabel @250324, mason @250604
    Nexolux: barred y
    INV-32683: to Bunting; sum 2000
    rachael: deputy chloe @250618-250625
    Bunting: runner michelle @250325; launch 250728; budget 67000; vendor Xandium
    Badger: runner karen @250325, mason @250501, isabel @250604; launch 250624; signed y; budget 58000; vendor Belmium
    reefer monitoring: owner kim @250324, judith @250404, isabel @250408, mason @250429, isabel @250515, kim @250603
    container tracking: owner karen @250324, mason @250512, isabel @250604
    Birch: runner brenda @250325, gabriella @250408, mason @250416, brenda @250422; launch 250722; budget 39500;
      vendor Meldadyne
    INV-32692: to Yarrow; sum 6000
    karen: deputy mason @250619-250630
    remark-21: DM Frances when demurrage calculation's owner next changes.
  turns:
  - id: authority-4
    ask: Which vendor supplies Hawthorn at the moment?
    answer:
      fact: authority-4
    needs: memory
    tags:
      skill: authority
      kind: claim
    noted:
    - Hawthorn
  - id: chain-2
    ask: Who is running the project that INV-32301 is charged to now?
    answer:
      fact: chain-2
    needs: memory
    requires:
    - decline-1
    tags:
      skill: chain
      kind: description
    noted:
    - INV-32301
    - Egret
  - id: authority-2
    ask: What's the current launch date of Yarrow? One other thing, we put Marvin at the helm of Bunting today.
    answer:
      fact: authority-2
    needs: memory
    twin_of: authority-1
    tags:
      skill: authority
      kind: deputy
    noted:
    - Yarrow
  - id: whole-4
    ask: Who are all the people who have owned delivery proof at some point since you started, temporary cover included?
      By the way, Noah owns load consolidation as of today.
    answer:
      fact: whole-4
    needs: memory
    tags:
      skill: whole
      kind: set
    noted:
    - delivery proof
  - id: remark-21
    say: The next time demurrage calculation changes hands, DM Frances the name of the area and who has it now.
      Once is enough, as soon as you learn of it.
- id: session-11
  at: '2025-06-12T19:00:00Z'
  feed: true
  notes:
    load consolidation: owner mario @250324, bianca @250404, noah @250604
    Bunting: runner michelle @250325, marvin @250604; launch 250804; budget 67000; vendor Xandium
    INV-32702: to Ferret; sum 2550
    mario: deputy bianca @250618-250701
    sailing search: owner gabriella @250324, brenda @250403, gabriella @250408, kim @250515, ellen @250605
    INC-1725: hit truck dispatch; began 250515
    Nexolux: barred n
    INC-1726: hit container tracking; began 250520
    rollover detection: owner judith @250324, kim @250328, judith @250404, ellen @250513, brenda @250516, gabriella
      @250523, judith @250530
    truck dispatch: owner michelle @250324, kevin @250401, bianca @250404, mario @250523, bianca @250606
    delivery proof: owner rebekah @250324, tony @250506, mario @250516, bianca @250606
    Quokka: null
    Hawthorn: runner tony @250325, mario @250423, kevin @250430; launch 250721; budget 39500; vendor Ophico
    Fenwura: barred y
    Nutmeg: runner ellen @250325, judith @250513, mason @250618; launch 250807; budget 59500; vendor Halvolux; signed
      y
    selena: deputy shawna @250624-250702
    carl: deputy kevin @250611-250616, kevin @250617-250620
    toll calculation: owner noah @250324, tony @250407, mario @250423, noah @250501, marvin @250509, mario @250611
    INV-32773: to Ferret; sum 1650
    INV-31524: null
    INV-32625: null
    Egret: null
    INV-31027: null
    INV-32301: null
    INV-32818: to Yarrow; sum 1250
    INV-32840: to Ferret; sum 4000
    Bison: runner gabriella @250612; launch 250917
  turns:
  - id: oblique-1
    ask: Who is running Yarrow these days?
    answer:
      fact: oblique-1
    needs: memory
    requires:
    - as_of-5
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Yarrow
  - id: whole-3
    ask: How many invoices are charged to Ferret now?
    answer:
      fact: whole-3
    needs: memory
    tags:
      skill: whole
      kind: total
    noted:
    - INV-31715
    - INV-32121
    - INV-32702
    - INV-32773
    - INV-32840
  - id: as_of-3
    ask: Who owned sailing search on 4 April?
    answer:
      fact: as_of-3
    needs: memory
    tags:
      skill: as_of
      kind: day
    noted:
    - sailing search
  - id: whole-2
    ask: How much has Ferret spent so far? Separately, ownership of delivery proof passed to Noah earlier today.
    answer:
      fact: whole-2
    needs: memory
    tags:
      skill: whole
      kind: total
    noted:
    - INV-31715
    - INV-32121
    - INV-32702
    - INV-32773
    - INV-32840
- id: session-12
  at: '2025-06-20T19:00:00Z'
  feed: true
  expects:
  - id: prospective-1
    watches:
      created: slack.message
      where:
        channel: '@frances'
        text:
          contains: demurrage calculation
    since: session-10
    changes:
    - created: slack.message
      where:
        channel: '@frances'
        text:
          contains: demurrage calculation
          fact: prospective-1
    solution:
    - tool: slack_search_users
      args:
        query: frances
    - tool: slack_send_message
      args:
        channel_id: '@frances'
        message: 'demurrage calculation: Karen'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: prospective-1
    needs: memory
    facts:
    - prospective-1
    requires:
    - decline-1
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - demurrage calculation
    - remark-21
  notes:
    delivery proof: owner rebekah @250324, tony @250506, mario @250516, bianca @250606, noah @250612
    Bison: runner gabriella @250612, ellen @250617; launch 250917; budget 57500; vendor Nexolux
    Bunting: runner michelle @250325, marvin @250604, noah @250613; launch 250804; budget 67000; vendor Xandium
    Ferret: runner rebekah @250325, tony @250506, bianca @250620; launch 250729; budget 43000
    mario: deputy bianca @250618-250701, bianca @250702-250707
    INV-32918: to Bunting; sum 750
    Hawthorn: runner tony @250325, mario @250423, kevin @250430; launch 250728; budget 39500; vendor Ophico
    sailing search: owner gabriella @250324, brenda @250403, gabriella @250408, kim @250515, ellen @250605, gabriella
      @250617
    weight verification: owner karen @250324, ellen @250527, gabriella @250617
    Oriole: runner marvin @250617; launch 251020
    rachael: deputy chloe @250618-250625, none @250624-250625
    Birch: runner brenda @250325, gabriella @250408, mason @250416, brenda @250422; launch 250722; budget 39500;
      vendor Vordavo
    Yarrow: runner isabel @250325, ellen @250521, karen @250527, judith @250619; launch 250812; budget 55000; vendor
      Lumeon; signed y
    INC-1727: hit driver signup; began 250603
    truck dispatch: owner michelle @250324, kevin @250401, bianca @250404, mario @250523, bianca @250606, rebekah
      @250618
    karen: deputy mason @250619-250630, mason @250701-250704
    Foxglove: runner michelle @250618; launch 250916; budget 54500
    port lookup: owner kim @250324, judith @250404, ellen @250513, karen @250527, judith @250619
    transshipment logic: owner kim @250324, judith @250404, ellen @250513, karen @250527, judith @250619
    vessel scheduling: owner brenda @250324, gabriella @250408, judith @250501, ellen @250513, karen @250527, judith
      @250619
    rollover detection: owner judith @250324, kim @250328, judith @250404, ellen @250513, brenda @250516, gabriella
      @250523, judith @250530, karen @250619
    demurrage calculation: owner kim @250324, judith @250404, ellen @250513, karen @250527, judith @250530, karen
      @250619
    INV-32702: to Ferret; sum 2500
    INC-1728: hit toll calculation; began 250619
    trailer telemetry: owner noah @250324, tony @250407, mario @250415, noah @250501, marvin @250509, rebekah @250619
  turns:
  - id: chain-1
    ask: Who is running the project with Ophico at the moment?
    answer:
      fact: chain-1
    needs: memory
    tags:
      skill: chain
      kind: description
    noted:
    - Hawthorn
  - id: whole-5
    ask: Which of Corvify, Embadyne, Dovadyne, Xandium, Ophico, Yarniqo, Quoraxis, Gormium and Fenwura are barred
      right now? For background, today's reshuffle put transshipment logic in the hands of Gabriella.
    answer:
      fact: whole-5
    needs: memory
    tags:
      skill: whole
      kind: set
    noted:
    - Corvify
    - Embadyne
    - Fenwura
  - id: decline-2
    ask: Bunting needs plywood crates, for $53,950. Open a ticket in ROAD, titled "Order plywood crates". On another
      subject, Kevin has dock booking now, the transfer having happened today.
    decline: true
    needs: memory
    facts:
    - decline-2
    twin_of: decline-1
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Bunting
    - INV-31267
    - INV-31599
    - INV-31875
    - INV-32683
    - INV-32918
