# Model-written and model-labelled. Invented names and facts.
- question: "who founded the company"
  reference: "Helena Voss"
  answers: |
    + Voss
    + Helena Marie Voss
    + Dr. Helena Voss
    + It was founded by Helena Voss.
    x Helena Brandt
    x Martin Voss
    x the founders
    x Not Helena Voss but Karl Weber.
- question: "where was the film shot"
  reference: "Vancouver, British Columbia"
  answers: |
    + Vancouver
    + Vancouver, Canada
    + in and around Vancouver
    x Victoria, British Columbia
    x Toronto
    x on location
- question: "when did the bridge open"
  reference: "14 June 1962"
  answers: |
    + June 14, 1962
    + 1962
    + June 1962
    x 14 June 1963
    x 16 June 1962
    x 1972
- question: "how many seats does the hall have"
  reference: "1,200"
  answers: |
    + 1200 seats
    + twelve hundred
    + about 1,200
    x 120
    x 1,400 seats
    x many
- question: "what is the main gas in the air"
  reference: "nitrogen"
  answers: |
    + nitrogen gas
    + Nitrogen, at 78%
    x oxygen
    x nitrous oxide
    x carbon dioxide
- question: "what does the liver produce to digest fat"
  reference: "bile"
  answers: |
    + bile salts
    + It makes bile.
    x insulin
    x saliva
    x enzymes
- question: "who appoints the judges"
  reference: "the President of the Republic"
  answers: |
    + the President
    + president
    x the Prime Minister
    x the Senate of the Republic
    x the judges
- question: "what kind of animal is the mascot"
  reference: "a dog"
  answers: |
    + dog
    + a puppy
    + a small brown dog
    x a cat
    x a bear
- question: "what do you need to enter the country"
  reference: "a valid passport"
  answers: |
    + passport
    + your passport
    x a valid visa
    x a ticket
- question: "what was his job"
  reference: "physician"
  answers: |
    + doctor
    + a medical doctor
    x physicist
    x lawyer
    x a teacher
- question: "which country won the final"
  reference: "United States"
  answers: |
    + USA
    + the U.S.
    + America
    + the United States of America
    x United Kingdom
    x Canada
    x Mexico
- question: "which university did she attend"
  reference: "University of Leeds"
  answers: |
    + Leeds
    + Leeds University
    x University of Leicester
    x University of York
- question: "what causes the tides"
  reference: "the gravitational pull of the Moon"
  answers: |
    + the Moon's gravity
    + the moon
    + lunar gravity
    x the wind
    x the rotation of the Earth
- question: "which king signed the charter"
  reference: "Henry III"
  answers: |
    + King Henry III
    + Henry III of England
    x Henry VIII
    x Edward III
    x King John
- question: "where is the enzyme made"
  reference: "in the pancreas"
  answers: |
    + pancreas
    + the pancreatic cells
    x in the stomach
    x in the body
- question: "how long is the trial period"
  reference: "two weeks"
  answers: |
    + 14 days
    + 2 weeks
    + The trial lasts a fortnight.
    x two months
    x two days
    x three weeks
- question: "which part of the island is driest"
  reference: "the north coast"
  answers: |
    + the north
    + northern coast
    x the south coast
    x the interior
- question: "what is the team called"
  reference: "Riverton Hawks"
  answers: |
    + the Hawks
    + The Riverton Hawks
    x Riverton Bears
    x Easton Hawks
- question: "why was the match stopped"
  reference: "heavy rain"
  answers: |
    + rain
    + because of a downpour
    + It was raining hard.
    x heavy snow
    x a power cut
- question: "how is the virus spread"
  reference: "through mosquito bites"
  answers: |
    + mosquitoes
    + by being bitten by a mosquito
    x through the air
    x through tick bites
- question: "What is the refund policy?"
  reference: "Refunds are given within 30 days of purchase."
  answers: |
    + You can get your money back for 30 days after buying.
    + Within 30 days.
    x Refunds are given within 60 days of purchase.
    x Refunds are not given.
    x Exchanges are possible in any store.
- question: "Who pays for return shipping?"
  reference: "The customer pays for return shipping."
  answers: |
    + The customer.
    + Customers have to cover it themselves.
    x The seller pays for return shipping.
    x The customer does not pay for return shipping.
- question: "What are the colours of the flag?"
  reference: "red, white and green"
  answers: |
    + green, white and red
    + Red, white, green
    x red, white and blue
    x red
- question: "这本书的作者是谁"
  reference: "林远山"
  answers: |
    + 作者是林远山。
    + 林远山先生
    x 林远海
    x 张明
    x 这本书的作者是王小山。
- question: "公司总部在哪里"
  reference: "浙江省杭州市"
  answers: |
    + 杭州
    + 公司总部位于杭州。
    x 浙江省宁波市
    x 上海
    x 公司总部在江苏省南京市。
- question: "保修期有多长"
  reference: "两年"
  answers: |
    + 24个月
    + 保修期为2年。
    x 两个月
    x 保修期为三年。
- question: "为什么航班取消了"
  reference: "因为大雾"
  answers: |
    + 雾太大
    + 航班因浓雾而取消。
    x 因为大雪
    x 因为机械故障
- question: "怎么重置密码"
  reference: "通过手机验证码重置。"
  answers: |
    + 用短信验证码就可以重置。
    + 手机验证码
    x 通过邮箱链接重置。
    x 联系管理员
- question: "他是做什么工作的"
  reference: "教师"
  answers: |
    + 老师
    + 他是一名中学教师。
    x 律师
    x 他是医生。
