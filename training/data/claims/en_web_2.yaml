# Model-written and model-labelled. Invented names and facts.
- question: "how to patch a hole in drywall"
  contexts:
    - "Nail holes only need a dab of spackle. For holes up to 4 inches stick a self adhesive mesh patch over the spot and cover with joint compound using a 6 inch knife. Anything bigger calls for a new piece of drywall screwed to wood backing strips. Shop tools"
    - "Three thin coats beat one thick one, which will crack. Spread each a bit wider than the last and let it dry overnight. Sand with 150 grit.Prime before painting or the patch will show as a dull spot. Reader question: can I use toothpaste? We don't recommend it"
  claims: |
    + The right method depends on how large the hole is.
    ? The right method depends on how thick the wall is.
    + Medium holes (≤4"): mesh patch + joint compound.
    - Medium holes (≤6"): spackle alone, no mesh patch.
    + For larger damage, fasten fresh drywall to wooden supports.
    ? For larger damage, check for wiring, then fasten fresh drywall to wooden supports.
    + Build up several light layers, since a single heavy one cracks.
    - Put on a single heavy layer, since several light ones crack.
    + Sand smooth (150-grit).
    ? Sand smooth (wear a dust mask).
    + Passage 2 warns that skipping primer leaves the repair visible.
    ? Passage 2 warns that skipping primer makes the paint peel.
    + Each coat should extend slightly past the previous one and dry until the next day.
    - Each coat should extend slightly past the previous one and go on while that one is still wet.
- question: "ibuprofen vs acetaminophen"
  contexts:
    - "Both bring down fever and ease pain. Only ibuprofen reduces inflammation, so it is often the better choice for sprains and toothache. It can irritate the stomach and should be taken with food. People with kidney disease should ask a doctor first. Sign up for our newsletter"
    - "Acetaminophen is gentle on the stomach but too much damages the liver. The label limit for adults is 3,000 mg a day, against 1,200 mg for over the counter ibuprofen.Watch out, it's hidden in many cold remedies. The two drugs do not interact and can be alternated. They differ in how long a dose lasts. Next: aspirin and"
  claims: |
    + Either one works for pain and fever.
    - Either one works for pain and inflammation.
    + Ibuprofen is often preferred for injuries like sprains because it fights inflammation.
    ? Ibuprofen is often preferred for injuries like sprains because it blocks prostaglandins.
    + Main risk of excess acetaminophen: liver injury.
    ? Main risk of excess acetaminophen: liver injury, especially with alcohol.
    + Daily OTC max – ibuprofen 1,200 mg; acetaminophen 3,000 mg.
    - Daily OTC max – ibuprofen 3,000 mg; acetaminophen 1,200 mg.
    + Have kidney problems? Get medical advice before using ibuprofen.
    ? Pregnant? Get medical advice before using ibuprofen.
    + Many cold medicines already contain acetaminophen, so take care not to double up.
    - Cold medicines don't contain acetaminophen, so there's no risk of doubling up.
    + Their duration of action is different.
    ? Ibuprofen's duration of action is longer.
- question: "where is Lake Orumba"
  contexts:
    - "Lake Orumba lies at 2,140 m in the Kessa highlands, on the border of Tavia and Morund. Two thirds of it belongs to Tavia. With an area of 890 sq km it is the second largest lake in the region after Lake Pell, but the deepest (312 m). Coordinates"
    - "The Ansa River flows in from the north and the Little Dor drains it to the south. The water never freezes. Visitors mostly base themselves at Port Imre, four hours by bus from the capital.Dry season is June to September, the best time for hiking. Ferries serve three of the eleven islands. Hotels from $28"
  claims: |
    + The lake straddles the Tavia–Morund frontier, with most of it on the Tavian side.
    - The lake straddles the Tavia–Morund frontier, with most of it on the Morund side.
    + Elevation: 2,140 m
    - Depth: 2,140 m
    + Although Lake Pell covers more area, Orumba is deeper.
    - Although Lake Pell is deeper, Orumba covers more area.
    + It is fed by the Ansa and empties via the Little Dor.
    ? It is fed by the Ansa and by glacial melt, and empties via the Little Dor.
    + It stays ice-free all year.
    ? It stays ice-free all year owing to its great depth.
    + Port Imre, the main tourist hub, is a 4-hour bus ride from the capital.
    ? Port Imre, the largest town on the shore, is a 4-hour bus ride from the capital.
    + Only some of its 11 islands have a ferry link.
    ? Only some of its 11 islands have residents.
- question: "why is my bread dense"
  contexts:
    - "Old yeast is suspect number one. Stir it into warm water with a pinch of sugar, if there's no foam in 10 minutes throw it out. Water hotter than 130F kills it. Too much flour is next: scooping with the cup packs in up to 20% extra, so weigh it. Jump to recipe"
    - "Go by the dough, not the clock. It should double, and in a cold kitchen that could take twice as long.Whole wheat makes a heavier loaf than white because the bran cuts the gluten strands. Knead until a piece stretches thin enough to see light through. I learned this the hard way when my"
  claims: |
    + Expired yeast
    ? Too much salt
    + Test the yeast in warm, lightly sweetened water; bubbles within 10 min mean it's still good.
    - Test the yeast in warm, lightly sweetened water; bubbles within 10 min mean it should be discarded.
    + Use a scale, as cup measures can add as much as a fifth more flour.
    - Use a scale, as cup measures can give as much as a fifth less flour.
    + Cool room → slower rise.
    ? Cool room → let it rise in the oven with the light on.
    + Bran interferes with gluten, which is why whole-wheat loaves are denser.
    ? Bran soaks up water, which is why whole-wheat loaves are denser.
    + Keep kneading until the dough can be pulled into a translucent sheet.
    ? Keep kneading for 8–10 minutes, until the dough can be pulled into a translucent sheet.
    + In summary, look at your yeast, flour quantity, rising time, and kneading.
    ? In summary, look at your yeast, flour quantity, oven temperature, and kneading.
- question: "Brennick bridge closure news"
  contexts:
    - "BRENNICK (WKLV) - The Alder Street bridge will shut to cars on March 3 for about eight months after inspectors found corroded bearings, the city said Tuesday. The sidewalk will stay open. Roughly 17,000 vehicles use the span each day. Copyright WKLV. All rights"
    - "Council approved the $12.4 million repair 6-3. The state is paying $9 million and the city the rest. Mayor Dana Voss said the bridge is not in danger of collapse.Drivers will be sent over Mill Road, adding some 12 minutes. Cafe owner Luis Arrieta said he fears he may have to lay off staff. Route 5 buses will be free during the work."
  claims: |
    + The bridge closes to traffic March 3 and should reopen roughly eight months later.
    - The bridge closes to traffic March 8 and should reopen roughly three months later.
    + Reason: an inspection turned up corrosion in the bearings.
    ? Reason: an inspection turned up corrosion in the bearings from road salt.
    + Pedestrians can still cross.
    ? Emergency vehicles can still cross.
    + The state covers most of the $12.4M bill, leaving $3.4M to the city.
    - The city covers most of the $12.4M bill, leaving $3.4M to the state.
    + The plan passed on a split council vote.
    - The plan passed on a unanimous council vote.
    + According to the mayor, there is no risk of the structure giving way.
    ? According to the inspectors, there is no risk of the structure giving way.
    + One local business owner worries that job cuts could follow.
    - One local business owner confirmed that job cuts have already been made.
    + Detour via Mill Road (≈+12 min) for some 17,000 daily vehicles.
    ? Detour via Mill Road (≈+12 min) for some 17,000 daily vehicles, with signals retimed to cope.
- question: "what is photosynthesis"
  contexts:
    - "Photosynthesis is how plants and algae turn light, water and carbon dioxide into sugar. Oxygen is given off as a by-product. It takes place in the chloroplasts, where chlorophyll absorbs red and blue light and reflects green. Flashcards | Quiz | Grade 7"
    - "There are two stages. The light reactions split water and store energy as ATP. The Calvin cycle then spends that energy to build sugar from CO2, and does not itself need light.Gas enters the leaf through pores called stomata. The rate climbs with temperature up to about 35 C and then falls off. Unlock the full answer with a free trial"
  claims: |
    + Light + water + CO₂ → sugar + oxygen.
    - Light + water + oxygen → sugar + CO₂.
    + It is carried out by plants and algae.
    ? It is carried out by plants, algae, and some bacteria.
    + Chlorophyll looks green because it bounces that color back while taking in red and blue.
    - Chlorophyll looks green because it takes in that color while bouncing back red and blue.
    + Stage 1: water is broken apart and ATP is made.
    ? Stage 1: water is broken apart and ATP and NADPH are made.
    + The Calvin cycle runs on energy captured in the first stage.
    ? The Calvin cycle runs in the stroma on energy captured in the first stage.
    + Warmth speeds the process only up to a point (≈35 °C).
    - Warmth speeds the process only above a certain point (≈35 °C).
    + Put simply, it's the way plants make food from sunlight.
    ? Nearly all food chains depend on the sugar that plants make from sunlight.
- question: "how to improve credit score fast"
  contexts:
    - "Payment history is 35% of your score and the amount you owe is 30%. Get card balances below 30 percent of the limit, under 10 is better still. Lenders report monthly so you might see a change in 30 to 45 days. Advertiser disclosure"
    - "Pull your reports and dispute mistakes, the bureau has 30 days to look into it. Don't close old cards as that shortens your history. Each new application can knock off around five points.Checking your own score has no effect. A late payment stays on file seven years. Being added to a relative's card helps some people with thin"
  claims: |
    + Paying on time carries more weight (35%) than how much you owe (30%).
    - How much you owe carries more weight (35%) than paying on time (30%).
    + Keep utilization <30%, ideally <10%.
    ? Keep utilization <30%, ideally by asking for a higher limit.
    + Challenge any errors on your credit reports.
    ? Challenge any errors on your credit reports from Equifax, Experian, and TransUnion.
    + Leave older accounts open to preserve the length of your record.
    - Shut older accounts to preserve the length of your record.
    + Looking up your own score is harmless, whereas applying for credit may cost about 5 points.
    - Applying for credit is harmless, whereas looking up your own score may cost about 5 points.
    + Results could appear within a month or so of lowering balances.
    ? Results are guaranteed within a month or so of lowering balances.
    + Avoid late payments: they linger for seven years.
    ? Set up autopay: late payments linger for seven years.
- question: "difference between hurricane watch and warning"
  contexts:
    - "A watch means hurricane conditions are possible in your area and is issued 48 hours ahead of the first strong winds. A warning means they are expected, and goes out 36 hours ahead. Hurricane conditions are sustained winds of 74 mph or more. Share on Facebook"
    - "During a watch: fill the gas tank, review your route, stock three days of water. During a warning: finish putting up shutters and leave if officials tell you to.Taping windows does not stop them breaking. Storm surge, not wind, causes most deaths. A warning can stay in effect after winds drop if water remains dangerously high. County shelter list (PDF)"
  claims: |
    + Watch = could happen; warning = anticipated.
    - Warning = could happen; watch = anticipated.
    + A watch gives about 12 more hours of notice than a warning.
    - A warning gives about 12 more hours of notice than a watch.
    + Both refer to steady winds of at least 74 mph.
    ? Both are issued by the National Hurricane Center for winds of at least 74 mph.
    + Under a watch, fuel up the car and store enough water for three days.
    ? Under a watch, fuel up the car and store enough water and medication for three days.
    + Don't count on tape to protect the glass.
    - You can count on tape to protect the glass.
    + Surge is deadlier than the wind itself.
    ? Surge is costlier than the wind itself.
    + In short, a watch is the time to get ready, and a warning is the time to act.
    ? During a warning, stay in an interior room away from windows until winds drop.
- question: "how often to water succulents"
  contexts:
    - "Soak the soil until water runs from the drainage hole then leave it till bone dry. Indoors that's about every two weeks in summer and once a month in winter. Misting is not a substitute, it gives weak shallow roots. Pin this for later"
    - "Mushy, see-through leaves mean too much water. Wrinkled ones mean too little. It is far easier to rescue a thirsty plant than a rotted one.Terracotta dries faster than plastic or glazed pots. Use a gritty mix, half potting soil and half pumice. Some kinds such as aeoniums go dormant in summer and want less then. Free shipping over $40"
  claims: |
    + Drench thoroughly, then wait for the soil to dry out completely.
    ? Drench thoroughly in the morning, then wait for the soil to dry out completely.
    + Summer: ≈ every 14 days; winter: monthly.
    - Winter: ≈ every 14 days; summer: monthly.
    + Spritzing leads to poor root growth.
    ? Spritzing leads to fungal leaf spots.
    + Soft, translucent foliage signals overwatering.
    - Soft, translucent foliage signals underwatering.
    + Plants in terracotta may need a drink sooner than those in plastic.
    ? Plants in small pots may need a drink sooner than those in large ones.
    + When in doubt, err on the dry side, as rot is harder to reverse.
    - When in doubt, err on the wet side, as thirst is harder to reverse.
    + Soil: equal parts potting mix & pumice.
    ? Soil: equal parts potting mix & perlite.
- question: "misdemeanor vs felony"
  contexts:
    - "A misdemeanor is punishable by up to a year in county jail. Examples are shoplifting, trespass and a first DUI. Felonies such as robbery and arson carry more than a year, served in state prison. Below both are infractions, which bring only a fine. Call Harker & Dunn for a free consult"
    - "In some states felons lose the right to vote. Either kind of conviction shows on a background check, though misdemeanors are easier to expunge.Certain offenses, called wobblers, can be charged either way at the prosecutor's choice. Theft becomes a felony here once the value passes $1,200. Bail procedures also differ. Se habla espanol"
  claims: |
    + Felonies are the more serious category, with sentences exceeding one year.
    - Misdemeanors are the more serious category, with sentences exceeding one year.
    + Felony examples: arson, robbery.
    ? Felony examples: arson, kidnapping, robbery.
    + Where time is served: local jail (misdemeanor) vs. state prison (felony).
    - Where time is served: state prison (misdemeanor) vs. local jail (felony).
    + Depending on the state, a felony can cost you your voting rights.
    - Regardless of the state, a felony will cost you your voting rights.
    + Both appear in background screenings, but a felony is harder to clear from your record.
    - Only felonies appear in background screenings, and they are harder to clear from your record.
    + For "wobblers," the prosecution decides which level applies.
    ? For "wobblers," the prosecution decides which level applies based on prior convictions.
    + Bail is handled differently for each.
    ? Bail is set higher for felonies.
- question: "how to speed up slow wifi"
  contexts:
    - "Put the router up high in the middle of the house, not in a cabinet. Microwaves and fish tanks are signal killers. Unplug it for 30 seconds now and then. The 5 GHz band is faster but 2.4 GHz reaches farther. Updated 3 days ago"
    - "Run a speed test over a cable first. If that is slow as well the problem is your provider, not the wifi.On 2.4 stick to channel 1, 6 or 11. Extenders are cheap but can cut speed in half; for homes above 2,500 square feet a mesh kit works better. Routers older than five years are due for replacement. Our top pick is"
  claims: |
    + Placement: central, elevated, out in the open.
    ? Placement: central, elevated, antennas vertical.
    + Keep it away from microwaves and aquariums.
    ? Keep it away from microwaves and baby monitors.
    + Use 5 GHz for speed and 2.4 GHz for range.
    - Use 2.4 GHz for speed and 5 GHz for range.
    + A sluggish wired result points to your ISP.
    - A sluggish wired result rules out your ISP.
    + Power-cycle the router
    ? Update router firmware
    + Large homes (2,500+ sq ft) are better served by mesh, as extenders may halve throughput.
    - Large homes (2,500+ sq ft) are better served by extenders, as mesh may halve throughput.
    + Consider upgrading if your hardware is more than five years old.
    ? Consider upgrading to Wi-Fi 6 if your hardware is more than five years old.
- question: "who was Marit Ellesund"
  contexts:
    - "Marit Ellesund (1868-1941) was a chemist and the first woman to hold a chair at the University of Halvik. A ferryman's daughter, she taught school for nine years to pay for her studies. She is best known for a cheap test for lead in drinking water, published 1904. Read more"
    - "She refused to patent the method. Nominated twice for the Aldren Medal, she never won; her student Per Nyhus received it in 1932.She became professor in 1912 and retired in 1935. Her sister Inga, a painter, made the only known portrait. The city named a street for her in 1968. Cite this page"
  claims: |
    + Ellesund was a chemist remembered chiefly for an inexpensive way to detect lead in water.
    ? Ellesund was a Norwegian chemist remembered chiefly for an inexpensive way to detect lead in water.
    + She funded her education by working as a teacher.
    - She funded her education by working on a ferry.
    + In 1912 she became Halvik's first female professor.
    - In 1904 she became Halvik's first female professor.
    + She chose not to seek a patent.
    ? She chose not to seek a patent so that poor towns could use the test.
    + Despite two nominations, the Aldren Medal eluded her.
    - After two nominations, the Aldren Medal went to her.
    + A street was named in her honor a century after her birth.
    ? A street and a laboratory were named in her honor a century after her birth.
    + The sole known likeness of her is the work of her sister.
    ? The sole known likeness of her is the work of her younger sister.
