# Model-written and model-labelled. Invented names and facts.
- question: "how to cook pork tenderloin in the oven"
  contexts:
    - "Directions. 1 Heat oven to 425 F. Trim the silver skin, it turns tough when cooked. 2 Rub the meat with oil, paprika and garlic powder. 3 Brown in a skillet about 2 minutes a side, then move the skillet to the oven for 15 to 18 minutes. Print recipe Save to box"
    - "Pork is done at 145 degrees in the thickest part. A little pink is fine.Let it sit 10 minutes before you cut or the juice runs all over the board. Do not confuse tenderloin with loin, the loin is much wider and takes about an hour. My husband asks for this every"
  claims: |
    + Season with oil, paprika & garlic powder.
    ? Season with oil, paprika, thyme & garlic powder.
    + Sear on the stovetop first (≈2 min/side), then finish in the oven.
    - Start in the oven first, then finish with a stovetop sear (≈2 min/side).
    + **Prep:** Remove the silver skin, which would otherwise be chewy.
    ? **Prep:** Remove the silver skin and pat the meat dry with paper towels.
    + Roast at 425°F for 15–18 minutes, until the thickest part reaches 145°F.
    - Roast at 425°F for 15–18 minutes, until the thickest part reaches 165°F.
    + Rest 10 min → the meat stays juicy.
    ? Rest 10 min under foil → the meat stays juicy.
    + Passage 2 notes that slightly pink meat is no cause for concern.
    - Passage 2 notes that slightly pink meat needs to go back in the oven.
    + In short: trim, season, sear, roast, and rest.
    ? In short: trim, brine, sear, roast, and rest.
- question: "difference between alligator and crocodile"
  contexts:
    - "The easiest tell is the snout. An alligator's is broad and shaped like a U while the crocodile has a pointed V. When a croc shuts its mouth you can still see the lower teeth; on a gator they are hidden. The two also differ in size and in temper. Book your airboat tour today!"
    - "Crocodiles have working salt glands on the tongue, which lets them live in brackish estuaries. Alligators keep mostly to freshwater swamps and lakes.Color: gators are nearly black, crocs olive or tan. South Florida is home to both. 14 comments"
    - "Both lay eggs and the mothers of some populations carry hatchlings to the water in their"
  claims: |
    + Snout: wide & rounded in alligators, tapered in crocodiles.
    - Snout: wide & rounded in crocodiles, tapered in alligators.
    + The two reptiles are not the same size.
    ? Crocodiles are the larger of the two reptiles.
    + Thanks to salt glands, crocodiles can tolerate somewhat salty water.
    - Thanks to salt glands, alligators can tolerate somewhat salty water.
    + Alligators are the darker animal, and their bottom teeth don't show when the jaws are closed.
    - Alligators are the lighter animal, and their bottom teeth don't show when the jaws are closed.
    + Both can be found in southern Florida.
    ? Alligators can be found in southern Florida and China.
    + Overall, they can be told apart by snout shape, teeth, coloring, and habitat.
    ? Overall, they can be told apart by snout shape, teeth, webbing of the feet, and habitat.
    + They also differ in temperament.
    ? Crocodiles also have a more aggressive temperament.
- question: "how to fix a running toilet"
  contexts:
    - "Nine times out of ten it's the flapper. Put a few drops of food coloring in the tank and wait 20 minutes without flushing. Color in the bowl means the flapper leaks. Shut the supply valve, flush to empty the tank, unhook the old one and snap on the new (about $6)."
    - "Water level should sit 1 inch below the top of the overflow tube. If it's higher, lower the float with the adjusting screw.Also look at the chain: too short and it holds the flapper open, too long and it can get caught underneath. Leave half an inch of slack. Need a pro? Get 3 free quotes"
  claims: |
    + A faulty flapper is by far the most common culprit.
    - A faulty flapper is a fairly uncommon culprit.
    + Dye test: tint the tank water and see whether it shows up in the bowl after 20 minutes.
    - Dye test: tint the bowl water and see whether it shows up in the tank after 20 minutes.
    + Turn off the water and drain the tank before swapping the part.
    ? Turn off the water by twisting the valve clockwise and drain the tank before swapping the part.
    + Chain – allow ≈½" of play.
    - Chain – allow ≈1" of play.
    + If the tank fills too high, adjust the float downward.
    ? If the tank still fills too high, replace the fill valve.
    + Replacement flappers are cheap, at roughly $6.
    ? Replacement flappers are cheap, at roughly $6, and last about five years.
    + By checking the flapper, float, and chain, you should be able to stop the toilet from running.
    ? A running toilet can waste hundreds of gallons of water through the flapper or overflow tube.
- question: "symptoms of low iron"
  contexts:
    - "Iron deficiency can leave you tired, pale and short of breath on stairs. Some people get brittle nails or crave ice. Mild cases often cause no symptoms at all. Those most at risk are pregnant women and people who give blood often. Medically reviewed by T. Orlanne, MD"
    - "Your doctor can confirm it with a ferritin blood test. Tablets are usually taken for three months. Orange juice helps the body take up the iron whereas tea and milk get in the way.Side effects may include constipation and dark stools. Advertisement"
    - "Good sources: beef, lentils, spinach, fortified cereal. See our 7 day meal plan for"
  claims: |
    + Fatigue
    ? Dizziness
    + Pale skin & breathlessness
    ? Cold hands & feet
    + Ice cravings occur in some patients.
    - Ice cravings occur in all patients.
    + A mild deficiency can easily go unnoticed.
    - A mild deficiency always produces noticeable signs.
    + Higher-risk groups: expectant mothers and frequent blood donors.
    ? Higher-risk groups: expectant mothers, vegetarians, and frequent blood donors.
    + Orange juice → better absorption; tea/milk → worse.
    - Tea/milk → better absorption; orange juice → worse.
    + Diagnosis relies on measuring ferritin, and treatment typically means about three months of supplements.
    ? Diagnosis relies on measuring ferritin and hemoglobin, and treatment typically means about three months of supplements.
    + Foods such as lentils and beef can help you get more iron.
    ? The body takes up iron from beef more easily than from lentils.
- question: "how much does a dental hygienist make"
  contexts:
    - "Dental hygienists earned a median $78,400 a year, or $37.70 an hour, according to the Paywell survey. The bottom tenth made under $55,100 and the top tenth more than $104,900. About half work part time. Search jobs near you"
    - "Best paying states: Alaska ($109,200), California ($102,600), Washington ($96,300). Lowest is Alabama at $51,800.Hygienists in dentists' offices make more than those employed by schools or government clinics. Benefits vary by employer and may be limited to full-time staff."
    - "You'll need an associate degree and a state license. Employment is expected to grow 9 percent over ten years. Dental assistants, by comparison, earn $41,000"
  claims: |
    + Median pay: ≈$78K/yr (just under $38/hr).
    - Median pay: ≈$55K/yr (just under $38/hr).
    + The highest-earning 10% take home upwards of $104,900.
    - The highest-earning 25% take home upwards of $104,900.
    + Alaska tops the list at $109,200, followed by California.
    - California tops the list at $109,200, followed by Alaska.
    + Pay is weakest in Alabama ($51,800).
    ? Pay is weakest in Alabama ($51,800), reflecting its low cost of living.
    + Overall, earnings depend on location and work setting.
    ? Overall, earnings depend on location, years of experience, and work setting.
    + The field is projected to expand by 9% over a decade.
    ? The field is projected to expand by 9% over a decade as the population ages.
    + Hygienists typically earn considerably more than dental assistants.
    ? Hygienists typically train considerably longer than dental assistants.
- question: "what causes fog"
  contexts:
    - "Fog is a cloud at ground level. It forms when air cools to its dew point and vapor condenses into tiny droplets. Forecasters use the word only if visibility drops under 1 km; otherwise it's mist. Download our app for alerts"
    - "Radiation fog develops on clear, calm nights as the ground gives up heat, mostly in fall and winter. It tends to pool in valleys and usually burns off by mid morning. Advection fog is different: warm damp air is blown over a cold surface such as the sea.It needs a breeze and can hang around for days. Freezing fog may leave rime on"
  claims: |
    + Essentially, fog is a cloud that sits on the ground.
    ? Essentially, fog is a stratus cloud that sits on the ground.
    + Air chills to the dew point → moisture turns into fine droplets.
    ? Air chills to the dew point → moisture turns into fine droplets around dust and salt particles.
    + Fog vs. mist: you can see farther in mist.
    - Fog vs. mist: you can see farther in fog.
    + **Radiation fog** – favored by still, cloudless nights.
    - **Radiation fog** – favored by windy, overcast nights.
    + Advection fog arises when mild, humid air moves across something colder, like the ocean.
    ? Advection fog arises when mild, humid air moves across something colder, like snowpack.
    + Unlike radiation fog, which generally clears before noon, advection fog may persist for days.
    - Unlike advection fog, which generally clears before noon, radiation fog may persist for days.
    + Valleys are especially prone to radiation fog.
    ? Valleys are especially prone to radiation fog because cold air is denser and sinks.
- question: "iphone won't charge what to do"
  contexts:
    - "First try another cable and wall plug. Frayed cables are the usual cause. Then shine a light in the port, pocket lint packs down in there. Power the phone off and pick it out gently with a wooden toothpick. Never use a pin or anything metal. Was this helpful? Yes No"
    - "If the battery is completely flat leave it plugged in for 30 minutes before expecting the screen to come on. Charging can pause at 80% when the phone is too warm, this is normal and it resumes once it cools.Still nothing? Force restart, and after that book a repair. Shops in our area quoted $59 to $95 for a new port."
  claims: |
    + Start by swapping the cord and adapter.
    ? Start by swapping the cord and adapter for Apple-certified ones.
    + Clear lint from the port with a wooden toothpick while the device is off.
    ? Clear lint from the port with a wooden toothpick or compressed air while the device is off.
    + Avoid metal tools.
    ? Avoid liquid cleaners.
    + Fully drained battery? Give it half an hour on the charger.
    - Fully drained battery? The screen lights up as soon as it is on the charger.
    + A stall at 80% can simply mean the phone is hot and doesn't indicate a fault.
    - A stall at 80% when the phone is hot indicates a fault.
    + If all else fails, port replacement runs about $59–$95.
    ? If all else fails, battery replacement runs about $59–$95.
    + Try a forced reboot before seeking professional service.
    ? Try a forced reboot and an iOS update before seeking professional service.
- question: "difference between roth and traditional ira"
  contexts:
    - "With a traditional IRA you may be able to deduct what you put in, and you pay income tax when you take it out. A Roth works the other way around: no deduction now, but qualified withdrawals are tax free. The yearly cap is shared between the two accounts. Open an account in minutes"
    - "Traditional owners must begin required distributions at 73. Roth owners never have to. High earners can be barred from contributing to a Roth, while anybody with earned income can fund a traditional.Roth contributions (not earnings) can be pulled out any time with no penalty. Rule of thumb: pick the Roth if you expect a higher bracket in retirement."
  claims: |
    + The key distinction is when you pay tax: up front with a Roth, later with a traditional IRA.
    - The key distinction is when you pay tax: later with a Roth, up front with a traditional IRA.
    + Traditional: deposits can be deductible.
    ? Traditional: deposits can be deductible, depending on whether you have a workplace plan.
    + One annual limit covers both account types.
    ? One annual limit of $7,000 covers both account types.
    + Mandatory withdrawals (from age 73) apply only to the traditional version.
    - Mandatory withdrawals (from age 73) apply equally to both versions.
    + You can withdraw your Roth contributions penalty-free whenever you like.
    - You can withdraw your Roth contributions and earnings penalty-free whenever you like.
    + Roth eligibility is restricted by income.
    ? High earners can still fund a Roth by converting a traditional account.
    + Bottom line: a Roth tends to suit savers who anticipate steeper tax rates once retired.
    - Bottom line: a Roth tends to suit savers who anticipate lower tax rates once retired.
- question: "history of the Varrow Canal"
  contexts:
    - "The Varrow Canal runs 46 miles from the coal pits at Denholt to the port of Sarn. Digging began in 1791 under engineer Josiah Prell and it opened in 1803, five years late. It has 31 locks and one tunnel. Coal prices in Sarn halved within a year. [edit]"
    - "Traffic peaked in 1838 at 410,000 tons. The railway bought the canal in 1852 and let it silt up; the last cargo boat passed in 1929.Volunteers started restoring it in 1974 and 28 miles are navigable today. The tunnel remains closed and is home to bats. Tea room open weekends, dogs welcome on the towpath"
  claims: |
    + Construction took about twelve years (1791–1803).
    - Construction took about five years (1798–1803).
    + The waterway linked Denholt's mines with the harbor at Sarn.
    - The waterway linked Sarn's mines with the harbor at Denholt.
    + Overseen by Josiah Prell, the project finished well behind schedule.
    ? Overseen by Josiah Prell, the project finished well behind schedule and over budget.
    + Impact: coal in Sarn became ≈50% cheaper.
    ? Impact: factories in Sarn multiplied thanks to cheaper coal.
    + 1852 – acquired by the railway, then neglected.
    - 1838 – acquired by the railway, then neglected.
    + Of the original 46 miles, 28 are now open to boats following a volunteer effort.
    - All of the original 46 miles are now open to boats following a volunteer effort.
    + The tunnel, which shelters bats, has not reopened.
    ? The tunnel has not reopened because its bats are legally protected.
- question: "what do hedgehogs eat"
  contexts:
    - "In the wild hedgehogs feed at night on beetles, caterpillars and earthworms. Slugs make up only a small share of the diet despite what gardeners hope. They will sometimes take eggs of ground nesting birds. One animal can roam 2 km in a night. Donate now"
    - "To help them put out meaty cat food and a shallow dish of water at dusk. Never give milk, it causes diarrhoea. Bread fills them up with no goodness.Mealworms should be avoided too. Feeding matters most in autumn as they need to weigh 500g to get through hibernation. Cut a 13cm gap in your fence so"
  claims: |
    + Beetles, caterpillars & worms
    ? Beetles, millipedes & worms
    + Contrary to gardeners' hopes, slugs are just a minor food.
    - In line with gardeners' hopes, slugs are a major food.
    + They occasionally eat birds' eggs.
    ? They occasionally eat birds' eggs and fallen fruit.
    + Skip milk, since it upsets their digestion.
    ? Skip milk, since they are lactose intolerant.
    + Safe to offer: meat-based cat food, water.
    - Safe to offer: meat-based cat food, mealworms, water.
    + Extra food is most valuable in the fall, when they must reach about half a kilo to survive hibernating.
    - Extra food is most valuable in the spring, when they must reach about half a kilo to survive hibernating.
    + These nocturnal foragers may cover up to 2 km a night.
    ? These nocturnal foragers find their prey mainly by smell.
- question: "can my landlord keep my deposit"
  contexts:
    - "Under the Tolland State Tenancy Act a landlord has 21 days after move-out to return the deposit or send an itemized list of deductions. Money may be withheld for unpaid rent and for damage beyond normal wear. Faded paint and worn carpet are normal wear. This is not legal advice."
    - "If the deadline is missed, write a demand letter first. You can then sue in small claims court for sums up to $7,500; the filing fee is $45.A judge may award double the deposit where the landlord acted in bad faith. Deposits are capped at one month's rent, or two for furnished units. Chat with a lawyer now"
  claims: |
    + Landlords get three weeks to refund the money or account for what they kept.
    - Landlords get three months to refund the money or account for what they kept.
    + Valid deductions: back rent, excessive damage.
    ? Valid deductions: back rent, unpaid utilities, excessive damage.
    + You can't be charged for ordinary aging such as faded paint.
    ? You can't be charged for ordinary aging such as small nail holes.
    + Bad-faith withholding could cost the landlord twice the deposit.
    - Bad-faith withholding automatically costs the landlord triple the deposit.
    + Demand letter → small claims ($45 to file).
    ? Demand letter by certified mail → small claims ($45 to file).
    + A larger deposit is allowed when the rental comes furnished.
    ? A larger deposit is allowed when the tenant has a pet.
    + So yes, but only for specific reasons, and the charges must be itemized.
    ? Take photos at move-out so you can dispute deductions for damage in court.
- question: "ssd vs hdd"
  contexts:
    - "A hard disk stores data on spinning platters read by a moving arm. An SSD uses flash chips and has no moving parts, so it is silent and survives drops better. In our test the laptop booted in 11 seconds from the SSD and 48 from the hard disk. We may earn a commission"
    - "Per terabyte you'll pay about $20 for HDD and $65 for SSD. That makes hard drives the pick for backups and big video libraries.The two differ in power draw and in how long they last. Many desktop builders use both, with the operating system on the SSD. Best deals this week"
  claims: |
    + HDD = rotating disks; SSD = flash memory.
    - SSD = rotating disks; HDD = flash memory.
    + With nothing mechanical inside, SSDs make no noise and handle knocks better.
    ? With nothing mechanical inside, SSDs make no noise and give off less heat.
    + Startup was over four times faster on the SSD (11 s vs. 48 s).
    ? File copying was over four times faster on the SSD (11 s vs. 48 s).
    + Cost: ≈$65/TB for solid state vs. ≈$20/TB for hard drives.
    - Cost: ≈$20/TB for solid state vs. ≈$65/TB for hard drives.
    + Energy use isn't the same for the two.
    ? Energy use is lower for the SSD.
    + In short, choose an SSD for speed and an HDD for cheap bulk storage.
    ? In short, choose an SSD for speed and an HDD for easier data recovery.
    + A popular desktop setup pairs the two, running the OS from the solid-state drive.
    - A popular desktop setup pairs the two, running the OS from the hard drive.
