# Model-written and model-labelled. Invented names and facts.
- question: "How often should the HEPA filter be replaced?"
  answers: |
    4 Every six months.
    4 Swap in a new one twice a year, or sooner if the red light comes on.
    3 Clean air matters for sleep and concentration. This purifier has three speeds and a night mode. Replace the filter every six months. It also looks good on a shelf.
    2 Regularly.
    1 The HEPA filter should be replaced with a genuine part.
    1 Behind the rear panel.
    0 The jury retired at noon.
- question: "What happens if I miss a mortgage payment?"
  answers: |
    4 After a 15-day grace period you're charged a 4% late fee. At 30 days the lender reports it to the credit bureaus.
    4 A $50 penalty.
    2 There could be consequences.
    1 If you make an extra mortgage payment, it goes towards the principal.
    1 Mortgage payments are collected on the first of the month.
    0 Coral is an animal.
- question: "Does Notewise work offline?"
  answers: |
    4 You can keep editing without a connection, and everything syncs later.
    4 Afraid not.
    3 Notewise began as a student project and now has a million users. It offers tags, templates and a web clipper. It works offline. Annual billing saves 20%.
    2 Some things may, to a degree.
    1 Notewise works on Android.
    1 Pagekeep works offline.
    0 An unknown error occurred.
- question: "Where was the painter Ilse Varga born?"
  answers: |
    4 Szeged.
    4 She came into the world on a farm outside Szeged.
    2 Somewhere in central Europe.
    1 The painter Ilse Varga was born in 1898.
    1 Ilse Varga died in Lisbon.
    1 Watercolours.
    0 Check the tyre pressure monthly.
- question: "How do I add a user and make them an admin?"
  answers: |
    4 Under Team, click Invite and enter their email. Once they accept, open the menu beside their name and set Role to Admin.
    3 Collaboration is at the heart of our product, and bigger teams get discounts. Invite them from the Team page, then switch their role to Admin. Did you know we have a podcast?
    2 Click Invite on the Team page and enter their email.
    1 To remove a user, an admin clicks the bin icon.
    1 An admin can view billing, edit any project and export data.
    0 Olives are harvested in November.
- question: "carry-on weight limit"
  answers: |
    4 8 kg
    4 Cabin bags may be up to eight kilos.
    3 We fly to 60 destinations and serve free snacks. Online check-in opens a day ahead. Hand luggage is limited to 8 kg. Join our miles programme today.
    1 The checked baggage weight limit is 23 kg.
    1 There is a weight limit for carry-on bags.
    0 Beethoven wrote nine symphonies.
- question: "Why did the deployment fail last night?"
  answers: |
    4 An expired TLS certificate.
    4 The migration tried to add a column that already existed, so the job aborted and rolled back.
    3 We deploy nightly through a five-stage pipeline, which Dana set up last year. The disk filled up, which killed it. Separately, the office plants need watering.
    2 Some sort of configuration thing.
    1 The deployment failed last night at 23:14.
    1 Yes.
    0 Linen creases easily.
- question: "Is tipping expected in Sarovia?"
  answers: |
    4 Locals leave about ten percent, and waiters count on it.
    4 Not at all.
    1 Haggling is expected in Sarovia.
    1 Whether tipping is expected in Sarovia is something every thoughtful visitor should find out before setting off.
    0 The cache is cleared on restart.
- question: "What is the half-life of Dorzapine?"
  answers: |
    4 Roughly 11 hours.
    4 Blood levels fall by 50% in about eleven hours.
    2 It's relatively short.
    1 The shelf life of Dorzapine is two years.
    1 20 mg.
    0 The stadium seats 40,000.
- question: "Which plan is best for a family of four?"
  answers: |
    4 Home Plus.
    4 Go with Home Plus, as it covers up to five lines and works out cheapest per person.
    3 We've been connecting people for twenty years, and our network reaches 98% of the country. Home Plus suits four people best. Business customers have their own range. Phone cases are on sale.
    2 One of the bigger ones, probably.
    1 The best plan for a student is Lite.
    1 A family of four uses about 60 GB a month.
    0 Sand along the grain.
- question: "Are the walls load-bearing in unit 4B?"
  answers: |
    4 Only the one between the kitchen and the hall holds anything up.
    4 No, they're all stud partitions.
    1 The walls in unit 4B are painted white.
    1 A load-bearing wall carries weight from the structure above it down to the foundation.
    0 Quota exhausted for this project.
- question: "Name the three stages of the Aldous review process."
  answers: |
    4 Screening, panel, sign-off.
    4 First an editor screens it, then two peers assess it, and finally the chair decides.
    2 The first is screening.
    1 The Aldous review process has three stages.
    1 The Aldous review process takes six weeks.
    0 Lemons ripen in winter.
- question: "How much does it cost to replace a lost badge?"
  answers: |
    4 Nothing.
    4 Fifteen dollars is taken from your next paycheck.
    3 Badges must be worn at all times and open the car park as well as the doors. Visitors get paper ones. A replacement is $15. Lanyards come in three colours.
    1 To replace a lost badge, go to reception.
    1 It costs $40 to replace a lost locker key.
    0 Glaciers carve U-shaped valleys.
- question: "Was the suspect arrested?"
  answers: |
    4 Police took him into custody on Friday.
    4 He's still at large.
    3 The theft took place at a jeweller's on Mill Street, which has traded since 1950. Neighbours call the area quiet. A man has been arrested. The street fair goes ahead on Sunday.
    1 The suspect was described as tall and in his thirties.
    1 Mill Street.
    0 Fold in the flour gently.
- question: "停车一小时多少钱？"
  answers: |
    4 六块。
    4 每六十分钟收费6元，前一刻钟免费。
    3 商场共有三层地库、八百个车位，配有充电桩。每小时6元。五楼新开了电影院，欢迎体验。
    2 收费比较低。
    1 停车场入口在商场北侧。
    1 洗车一次三十块钱。
    0 李白是唐代诗人。
- question: "这个岗位需要出差吗，有没有加班费？"
  answers: |
    4 每月外出一两次，加班按1.5倍计薪。
    4 都没有。
    2 基本不用出差。
    2 加班费是有的。
    1 这个岗位需要本科以上学历，有五险一金。
    0 系统内部错误。
- question: "冰箱结霜是什么原因"
  answers: |
    4 门封条不严，外面的湿气进去遇冷就冻住了。
    4 开门太频繁。
    3 冰箱是家家必备的电器，选购时要看能效等级。结霜是密封条老化漏气造成的。剩菜最好别放过夜。
    1 冰箱结霜后会更费电。
    1 冰箱异响的原因是没放平。
    0 报名截止到月底。
- question: "图书最多能续借几次？"
  answers: |
    4 两次
    4 只可延期一回。
    2 次数是有限的，不太多。
    1 图书最多能借十本。
    1 在二楼服务台。
    0 牛排煎三分钟翻面。
- question: "怎样给手机截长图？"
  answers: |
    4 同时按电源键和音量下键，再点弹出的“滚动”。滑到想要的位置后点完成。
    3 如今手机功能越来越多，很多小技巧大家都不知道。截屏后点“滚动截屏”就能截长图。顺便提醒，少熬夜玩手机，注意护眼。
    2 系统自带的工具就能做到。
    1 给手机录屏可以从控制中心开启。
    1 手机截长图很实用，适合保存聊天记录。
    0 小麦在六月收割。
- question: "对还是错：白鹭湖是淡水湖。"
  answers: |
    4 对的
    4 不对，它的水是咸的。
    1 白鹭湖是省内第二大湖。
    1 青石湖是淡水湖。
    1 46平方公里
    0 发票抬头不能修改。
- question: "医保异地就医要备案吗？"
  answers: |
    4 要。
    4 得先在小程序上登记，否则没法直接结算。
    3 医保关系到千家万户，近年来药品目录不断扩大。异地就医需要备案。平时也别忘了定期体检，保持良好作息。
    2 有的情况可能要吧。
    1 医保异地就医的报销比例是百分之六十。
    0 吉他有六根弦。
- question: "新版本更新了哪些内容？"
  answers: |
    4 加入了深色模式和批量导出，并修复了闪退。
    2 做了一些优化。
    1 新版本已于周一更新，安装包大小为86MB。
    1 想了解新版本更新了哪些内容，说明您很关注我们的产品。
    0 饺子要煮到浮起来。
- question: "从南站到会展中心坐几号线"
  answers: |
    4 4号线。
    4 先乘二号线，到人民路换五号线。
    3 会展中心是本市地标，每年举办上百场展览，周边餐饮很多。从南站坐4号线直达。南站去年刚完成扩建。
    2 坐地铁能到。
    1 从南站到会展中心大约十二公里。
    1 从北站到动物园坐7号线。
    0 未获取到模型输出。
- question: "Comment détartrer la cafetière ?"
  answers: |
    4 Remplissez le réservoir d'eau et de vinaigre à parts égales. Lancez un cycle, puis rincez deux fois à l'eau claire.
    2 Avec un produit adapté.
    1 Il faut détartrer la cafetière tous les deux mois.
    1 La cafetière existe en noir et en rouge.
    0 Le train part à huit heures.
- question: "Кто ведёт курс и сколько он длится?"
  answers: |
    4 Анна Верещагина, восемь недель.
    2 Занятия проводит Анна Верещагина.
    2 Два месяца.
    1 Курс стоит двенадцать тысяч рублей.
    0 Берёза цветёт весной.
- question: "O plano cobre tratamento dentário?"
  answers: |
    4 Não.
    4 Consultas ao dentista e limpezas estão incluídas.
    3 Temos mais de duzentas clínicas parceiras e um aplicativo premiado. O tratamento dentário é coberto. Indique um amigo e ganhe desconto.
    1 O plano cobre tratamento psicológico.
    0 A ponte foi pintada de azul.
- question: "배송비는 얼마예요?"
  answers: |
    4 3,000원입니다.
    4 무료로 보내 드립니다.
    1 배송은 이틀 정도 걸립니다.
    1 네.
    0 서버 오류가 발생했습니다.
