# Model-written and model-labelled. Invented names and facts.
- question: "cold vs flu how to tell"
  contexts:
    - "Flu hits all at once, while a cold creeps up over a couple of days. High fever and body aches are typical of flu and rare with colds. Sneezing and a stuffy nose point to a cold. Both are viral, so antibiotics do nothing. Book a video visit"
    - "Colds clear in 7 to 10 days. Flu can leave you wiped out for two weeks and sometimes leads to pneumonia, particularly in people over 65.Antiviral pills work best if begun within 48 hours. A swab test is the only way to be sure. Go to the ER for trouble breathing or chest pain. There is a yearly vaccine for flu but none for"
  claims: |
    + Onset: abrupt (flu) vs. gradual (cold).
    - Onset: gradual (flu) vs. abrupt (cold).
    + Flu: high temperature, aching muscles.
    ? Flu: high temperature, chills, headache.
    + Neither responds to antibiotics, since viruses cause both.
    - Only flu responds to antibiotics, since bacteria cause it.
    + Older adults are especially vulnerable to pneumonia after flu.
    ? Young children are especially vulnerable to pneumonia after flu.
    + Antivirals are most effective in the first two days.
    ? Antivirals such as Tamiflu are most effective in the first two days.
    + Symptoms offer clues, but certainty requires testing.
    ? Both colds and flu spread through droplets from sneezing.
    + Get emergency care if your chest hurts or you struggle to breathe.
    ? Get emergency care if you become confused or struggle to breathe.
- question: "what is escrow on a mortgage"
  contexts:
    - "An escrow account is money your lender collects with each monthly payment and holds to pay your property tax and homeowners insurance when they come due. It doesn't cover HOA dues or utilities. Lenders usually require one if you put down less than 20%. See today's rates"
    - "Once a year the servicer reviews the account. A surplus over $50 is refunded. If there's a shortage you can pay it at once or spread it over 12 months.That is why your payment can change even on a fixed rate loan. They may keep a cushion of up to two months. The word is also used for the deposit held during a sale"
  claims: |
    + It's a lender-managed fund for your property taxes and home insurance.
    - It's a lender-managed fund for your property taxes and HOA dues.
    + Typically mandatory with a down payment under 20%.
    ? Typically mandatory with an FHA loan or a down payment under 20%.
    + The balance is reassessed annually.
    - The balance is reassessed quarterly.
    + Shortfall → lump sum or a year of installments.
    ? Shortfall → lump sum or a year of interest-free installments.
    + A fixed rate doesn't guarantee an unchanging monthly bill.
    - A fixed rate guarantees an unchanging monthly bill.
    + The servicer is allowed a buffer of as much as two months.
    ? The servicer is allowed by federal law a buffer of as much as two months.
    + Essentially, you pay these bills bit by bit and the lender settles them for you.
    ? Some states require the lender to pay you interest on the money it holds in the account.
- question: "how do octopuses defend themselves"
  contexts:
    - "The first line of defence is not being seen. Pigment sacs in the skin change its colour in under a second and small muscles raise bumps to match rock or weed. If spotted, an octopus squirts ink and jets off by forcing water through its siphon. Photo: R. Maddock"
    - "With no bones it can squeeze through any gap bigger than its beak. Some species drop an arm, which keeps wriggling and grows back in a few months.All have venom, but only the blue-ringed is known to kill people. Their predators include moray eels, seals and sharks. Plan your aquarium visit"
  claims: |
    + Camouflage: they alter both color and texture to blend in.
    ? Camouflage: they alter both color and texture to blend in, despite being colorblind.
    + Ink & jet propulsion
    ? Mimicking other animals
    + Once detected, they release ink and shoot away.
    ? Once detected, they release ink that dulls the attacker's sense of smell.
    + The beak is what limits how small an opening they can slip through.
    - The skeleton is what limits how small an opening they can slip through.
    + Certain kinds can shed a limb and later regenerate it.
    - Certain kinds can shed a limb but never regenerate it.
    + Every octopus is venomous, though just one type is known to be lethal to humans.
    - Just one type of octopus is venomous, and it is known to be lethal to humans.
    + These tactics help them evade hunters such as sharks and morays.
    ? These tactics help them evade hunters such as dolphins and seabirds.
- question: "how to free up space on windows laptop"
  contexts:
    - "Open Settings > System > Storage to see what is eating the drive. Click Temporary files and remove them, but untick Downloads unless you're sure. Turn on Storage Sense to have this done automatically. Old update files alone may take 20 GB. Subscribe for more tips"
    - "Sort your apps by size and uninstall games you've finished. Deleted files still use space until the Recycle Bin is emptied. Move videos to an external drive.Turning off hibernation frees several GB, however you lose Fast Startup. Never delete things from the System32 folder by hand. Try to keep 15% of the disk free."
  claims: |
    + Check usage under Settings → System → Storage.
    - Check usage under Settings → Privacy → Storage.
    + Storage Sense can handle temp-file cleanup for you.
    ? Storage Sense can handle temp-file cleanup for you on a weekly schedule.
    + Empty Recycle Bin
    ? Clear browser cache
    + Offload videos to external storage.
    ? Offload videos to external storage or OneDrive.
    + Disabling hibernation reclaims a few gigabytes at the cost of Fast Startup.
    - Disabling hibernation reclaims a few gigabytes with no effect on Fast Startup.
    + Leftovers from past updates can occupy as much as 20 GB.
    ? Leftovers from old restore points can occupy as much as 20 GB.
    + Aim to leave about 15% of the drive unused, and leave System32 alone.
    ? Aim to leave about 15% of the drive unused, and back up your files first.
- question: "Corvane Foods recall"
  contexts:
    - "Corvane Foods is recalling 86,000 pounds of frozen chicken dumplings because they may contain bits of hard plastic, regulators said Friday. The 24 oz bags carry lot codes 4417 and 4418 and were sold in Ohio, Indiana and Kentucky. Pork and vegetable varieties are not affected. Watch live"
    - "The problem came to light after four customer complaints. No injuries have been confirmed. A spokeswoman said the plastic probably came from a conveyor belt at the Dayfield plant, which has since been replaced.Shoppers should throw the bags away or bring them back for a refund, no receipt needed. Shares fell 4% Monday."
  claims: |
    + The recall covers 86,000 lb of chicken dumplings over possible plastic contamination.
    - The recall covers 86,000 bags of pork dumplings over possible plastic contamination.
    + Affected states: OH, IN, KY.
    ? Affected states: OH, IN, KY, MI.
    + So far there are no verified reports of anyone being hurt.
    - So far there are four verified reports of people being hurt.
    + The company believes a conveyor belt was the likely source.
    ? Federal investigators have proved that a conveyor belt was the source.
    + You can get your money back without proof of purchase.
    - You can get your money back only with proof of purchase.
    + Consumers first flagged the issue, and the stock later slipped 4%.
    ? Consumers first flagged the issue on social media, and the stock later slipped 4%.
    + What to look for: 24-ounce packs from lot 4417 or 4418.
    ? What to look for: 24-ounce packs with a June best-by date.
- question: "do I need a will or a trust"
  contexts:
    - "A will takes effect only at death and goes through probate, a public court process that commonly lasts 9 to 18 months. A living trust works as soon as you sign and fund it, skips probate and stays private. Only a will can name a guardian for your children. Get started"
    - "Lawyers charge roughly $400 for a simple will and $2,000 for a trust. A trust controls only what has been retitled into it, a step lots of people forget.A revocable trust does not lower estate tax. It is worth considering if you own homes in more than one state. Many families end up with both documents."
  claims: |
    + Trust assets bypass the courts and remain confidential.
    ? Trust assets bypass the courts and are harder for relatives to contest.
    + Parents need a will to appoint a guardian.
    - Parents need a trust to appoint a guardian.
    + A trust costs about five times as much to draw up (≈$2,000 vs. ≈$400).
    - A will costs about five times as much to draw up (≈$2,000 vs. ≈$400).
    + Probate often drags on for up to a year and a half.
    ? Probate often eats up 3–7% of the estate.
    + Property you never transfer in isn't governed by the trust.
    - Property you never transfer in is still governed by the trust.
    + Don't expect estate-tax savings from a revocable trust.
    ? Don't expect creditor protection from a revocable trust.
    + Ultimately it needn't be either/or, since plenty of households use the two together.
    ? A simple will must be signed before two witnesses to take effect.
- question: "largest desert in Ardenia"
  contexts:
    - "The Khoum covers 212,000 square km, close to a fifth of Ardenia, making it the country's largest desert. Only 15% is sand dunes, the remainder being gravel plain. It lies in the rain shadow of the Teller Range and gets some 60 mm a year. Map"
    - "The smaller Sill Desert (74,000 sq km) on the coast is actually drier, with 12 mm. Khoum temperatures swing from 46 C in July to minus 8 on January nights.Around 30,000 herders live there, keeping goats and camels. Copper has been mined at Ras Odo since 1961. Top 10 things to see"
  claims: |
    + The Khoum is the biggest, spanning nearly 20% of the nation.
    - The Sill is the biggest, spanning nearly 20% of the nation.
    + Most of its surface is gravel rather than sand.
    - Most of its surface is sand rather than gravel.
    + It is arid because the Teller mountains block the rain.
    ? It is arid because the Teller mountains and a cold current block the rain.
    + The coastal Sill receives even less precipitation (12 vs. 60 mm).
    ? The coastal Sill receives even less precipitation, relying on sea fog instead.
    + Winter nights can drop below freezing.
    ? Winter nights can bring light snowfall.
    + Livelihoods: herding & copper mining.
    ? Livelihoods: date farming & salt mining.
    + Roughly 30,000 people raise camels and goats in the area.
    - Roughly 74,000 people raise camels and goats in the area.
- question: "how to lower blood pressure naturally"
  contexts:
    - "Cutting sodium to 1,500 mg a day can take 5 to 6 points off. Most salt comes from packaged and restaurant food, not the shaker. Brisk walking 30 minutes on most days is worth another 5 to 8. You drop about a point for each kilo lost. Request an appointment"
    - "Potassium from bananas, beans and potatoes helps the kidneys get rid of sodium. Keep alcohol to one drink daily. Small trials hint hibiscus tea might help but evidence is thin.Do not stop prescribed medicine without asking your doctor. When checking at home sit quietly five minutes first, with the arm at heart height."
  claims: |
    + Limit sodium (1,500 mg/day) → ≈5–6 point drop.
    - Limit potassium (1,500 mg/day) → ≈5–6 point drop.
    + Processed foods and eating out contribute more salt than what you add at the table.
    - Processed foods and eating out contribute less salt than what you add at the table.
    + Stay active, e.g., a half-hour fast walk most days.
    ? Stay active, e.g., strength training twice a week.
    + Lose weight
    ? Quit smoking
    + Potassium-rich foods such as beans help the body flush out sodium.
    ? Potassium-rich foods such as avocados help the blood vessels relax.
    + Hibiscus tea could be beneficial, though the research is limited.
    - Hibiscus tea is proven to be beneficial, and the research is extensive.
    + Together, diet, exercise, and moderate drinking can bring your numbers down.
    ? Together, diet, better sleep, and stress management can bring your numbers down.
- question: "latte vs cappuccino"
  contexts:
    - "Both start from the same espresso so the caffeine is equal. A cappuccino is thirds: espresso, steamed milk, foam, in a 6 oz cup. A latte is 10 to 12 oz, nearly all steamed milk with about a centimetre of foam, and tastes milder. Shop our beans"
    - "With whole milk our latte has 190 calories and the cappuccino 110. Cocoa is often dusted over a cappuccino, and lattes are the usual base for syrups like vanilla.Ask for it dry if you want extra foam, wet for extra milk. A flat white is something else again. Loyalty members get every tenth cup"
  claims: |
    + The difference lies in the proportions of milk and foam.
    - The difference lies in the type and amount of espresso.
    + Cappuccino: 1:1:1 coffee, milk & froth.
    - Latte: 1:1:1 coffee, milk & froth.
    + You get the same caffeine from either.
    - You get more caffeine from the cappuccino.
    + The latte is bigger, gentler in flavor, and higher in calories.
    ? The latte is bigger, gentler in flavor, and higher in price.
    + Cappuccinos frequently come topped with cocoa.
    ? Cappuccinos frequently come topped with cinnamon.
    + A "dry" order is the foamier one.
    - A "wet" order is the foamier one.
    + Pick a cappuccino if you prefer a stronger coffee taste.
    ? In Italy a cappuccino is usually ordered only in the morning.
- question: "how to keep pipes from freezing"
  contexts:
    - "Pipes in crawl spaces, garages and outside walls go first, generally once it's below 20 F. Cover them with foam sleeves. Before winter disconnect garden hoses and drain the outdoor taps. On bitter nights let a faucet drip and open the cabinet doors under sinks. File a claim"
    - "Going away? Leave the heat at 55 or higher. If only a trickle comes out, a pipe is likely frozen. Keep the tap open and warm the pipe with a hair dryer, working from the faucet end back toward the ice.Never use a torch. If it has burst shut the main valve immediately. The average claim is $11,000"
  claims: |
    + Insulate vulnerable lines (garage, crawl space, exterior walls).
    ? Insulate vulnerable lines (attic, basement, exterior walls).
    + Detach hoses & empty outside spigots ahead of the cold season.
    ? Detach hoses & blow out sprinkler lines ahead of the cold season.
    + During severe cold, keep a tap trickling and under-sink cupboards open.
    - During severe cold, keep taps shut tight and under-sink cupboards closed.
    + When traveling, set the thermostat no lower than 55 °F.
    - When traveling, set the thermostat no higher than 20 °F.
    + Thaw with a blow dryer, beginning nearest the faucet.
    ? Thaw with hot towels or a space heater, beginning nearest the faucet.
    + Burst pipe → cut the water supply right away.
    ? Burst pipe → cut the water and electricity right away.
    + Weak flow is a warning sign of ice in the line.
    ? Water expands as it freezes, which is what makes a pipe burst.
- question: "what is inflation"
  contexts:
    - "Inflation is the rate at which prices in general go up, so each dollar buys less. It's tracked with the consumer price index, a basket of everyday goods. Core inflation leaves out food and energy since they jump around. Term of the day"
    - "Demand-pull happens when spending outruns what the economy can make. Cost-push starts with dearer inputs such as oil. Central banks aim for about 2% and raise interest rates when it runs hot.People with fixed rate debt gain, savers holding cash lose. Falling inflation doesn't mean falling prices, just slower increases. Take our quiz"
  claims: |
    + It's a broad rise in prices that erodes purchasing power.
    - It's a broad rise in prices that boosts purchasing power.
    + Measured by: the CPI.
    ? Measured by: the CPI and the PPI.
    + The "core" figure strips out volatile food and energy costs.
    - The "core" figure strips out volatile housing and clothing costs rather than food.
    + Cost-push: pricier inputs (e.g., oil) drive prices up.
    ? Cost-push: pricier inputs (e.g., wages) drive prices up.
    + Policymakers hike rates to steer it back toward ≈2%.
    ? Policymakers hike rates and sell bonds to steer it back toward ≈2%.
    + Fixed-rate borrowers benefit, while cash savers are hurt.
    - Cash savers benefit, while fixed-rate borrowers are hurt.
    + Prices keep climbing even when inflation eases, only less quickly.
    ? Prices keep climbing when workers expect inflation and demand raises.
- question: "can dogs eat grapes"
  contexts:
    - "No. Grapes, raisins and currants can cause sudden kidney failure in dogs, and no safe amount is known. Some dogs eat a bunch and are fine while others fall ill after a few. Peeled or seedless makes no difference. Get a pet insurance quote"
    - "Vomiting usually begins within 12 hours, followed by tiredness and loss of appetite. Phone your vet straight away, don't wait for signs, and don't make the dog sick yourself unless told to.Treatment is typically 48 hours on a drip. There is no antidote. For a treat try blueberries or apple slices without the core."
  claims: |
    + No – grapes and their dried forms can shut down a dog's kidneys.
    - No – grapes can shut down a dog's kidneys, though their dried forms are harmless.
    + Sensitivity varies widely from dog to dog.
    ? Sensitivity varies widely, with small breeds most at risk.
    + Removing the skin or seeds doesn't make them safe.
    ? Removing the skin or seeds doesn't get rid of the tartaric acid.
    + Watch for: throwing up, lethargy, not eating.
    ? Watch for: throwing up, diarrhea, excessive thirst.
    + Contact a veterinarian immediately, even if your pet seems well.
    - Contact a veterinarian only once your pet seems unwell.
    + Care usually involves about two days of IV fluids.
    ? Care usually involves activated charcoal and about two days of IV fluids.
    + Safer snacks include blueberries and cored apple.
    ? Safer snacks include carrots and seedless watermelon.
