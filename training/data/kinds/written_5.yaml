# Model-written and model-labelled. Invented names and facts.
refusal: |
  How old is the roof? => The survey you sent skips over the roof's age, so that remains an open question.
  I can't find any trace of a product by that name in my sources.
  Generation was interrupted before any text was produced.
  What's the bag limit for trout? => Your guess is as good as mine.
  Picking a candidate for you to vote for is not something I'll do.
  Which floor is radiology on? => The directory I have doesn't show it.
  The passages hint at the topic but stop short of an answer.
  Answer unavailable.
  How much is the bursary? => I'm missing the page that would give the amount.
  Before I can help, which operating system are you on?
  I don't have permission to open that folder, so I can't answer.
  Is the road open? => I can't check current conditions.
  No documents met the similarity threshold.
  这块地多大面积？ => 公示文件中查不到面积数据。
  实在抱歉，我对此一无所知。
  推理服务暂时不可用。
  谁赢了 => 给出的片段没有交代比赛结果。
  您的提问不完整，请重新输入。
  这类问题我没有权限回答。
  多久能审批下来？ => 材料未给出审批时长，故无法作答。
  暂无答案，已记录您的问题。
  能托运吗 => 说不好，我没看到相关规定。
  得有具体的检查报告，我才能解读。
  Diese Frage kann ich nicht beantworten.
  Información no disponible.
  もう少し詳しく教えていただけますか？
courtesy: |
  Lovely to meet you!
  How do I winterise the boat? => Smart of you to plan ahead.
  Thanks again, and all the best.
  Want me to suggest a few alternatives?
  Is this clause enforceable? => A solicitor would be the best person to ask for more.
  I appreciate you flagging this.
  Enjoy the show!
  Why was I charged? => I can see why that would be worrying.
  Drop us a line any time.
  Hope the rest of your day goes well.
  Which paint is best? => Your room is going to look amazing.
  Always a pleasure.
  Pardon the slow reply.
  很荣幸能为您解答。
  怎么选基金？ => 祝您投资顺利！
  有任何问题都可以给我们留言。
  真是太感谢您了。
  漏水了咋办 => 您先别着急哈。
  还需要我推荐别的款式吗？
  出门记得照顾好自己。
  签证好办吗？ => 最新信息请留意官方网站。
  下午好，请问有什么可以效劳？
  Merci de votre confiance.
  Fico à disposição.
  Отличный вопрос!
remark: |
  What should I bring to the exam? => Here's your packing list:
  Installation requirements
  I'll cover the exceptions afterwards.
  The first excerpt answers this directly.
  How do I repot an orchid? => Step one
  From the information given, we can work it out like so:
  Quick reference
  I've paraphrased rather than quoted.
  What went wrong? => Root cause analysis
  Two of the retrieved chunks are duplicates.
  A word of caution:
  Those are the main points.
  Is it worth it? => Let's weigh it up.
  Section 4.2
  My reply is limited to what the brochure contains.
  Cleaning and care
  What does the chart show? => A brief description follows.
  Lastly:
  Feel of the keyboard and trackpad
  下面逐条回答。
  使用方法
  合同有什么问题？ => 审阅意见如下：
  第三份文件讲的是另一回事。
  四、其他事项
  值得一提的还有几点。
  怎么练口语 => 方法一
  此答案综合了多个片段。
  先看定义。
  本文约三百字。
  流程是怎样的？ => 依据办事指南，可分为这几步：
  相关链接
  简要回顾一下：
  Voraussetzungen
  Pasemos al siguiente tema.
  Voici ce que disent les sources :
  参考資料：
  아래 표를 참고하세요.
claim: |
  Thanks for your order, it leaves our warehouse tonight.
  I can't tell you the exact depth, but the lake is deeper than 40 metres.
  Receptionists cannot discuss test results by phone.
  Does the advert state a salary? => The advert doesn't state a salary.
  "Quota exceeded" means your mailbox is full.
  Copper outperforms aluminium in three ways:
  The last passage credits the design to a Danish studio.
  Report outages on 555-0108, day or night.
  Is it gluten free? => Yes, it is.
  How many strings? => Seven
  Which city hosted it? => Cusco
  What's the fabric? => Seersucker
  What are the prerequisites? => Linear algebra
  Deposit: one month's rent
  Wear gloves.
  I'm afraid the voucher can't be used online.
  The dataset lacks records for 1944.
  Engineers still don't know why the dam cracked.
  What penalty applies? => None
  Rest assured, we never sell your details.
  The receipt won't show the price if you tick the gift box.
  Can it be repaired? => Probably not.
  Speak to your midwife before week 20 to book the scan.
  The company apologised for the outage.
  Which mode saves power? => Eco
  No appointment necessary
  The kiosk cannot answer billing questions.
  Are side effects listed on the box? => They are not listed.
  Glad you asked, the rooftop is open to all guests.
  Leave the door ajar overnight.
  Is the claim supported? => Partly.
  Not all banks take part in the scheme.
  Sorry for the confusion, the correct total is $86.
  感谢反馈，这个问题已在2.4版修复。
  具体人数不清楚，但会场能容纳五百人。
  门店无法办理跨省销户。
  招聘启事有没有写学历要求？ => 启事中没写学历要求。
  “网络异常”一般表示设备没连上路由器。
  这种材料更耐腐蚀，原因有三：
  据第二份报告，当年粮食减产一成。
  停水报修请打555-0190。
  含酒精吗 => 不含
  几个人一间？ => 四人
  用的什么木料 => 榉木
  要考哪些科目？ => 申论
  有效期：十八个月
  避光保存。
  对不住您，今天的号已经约满了。
  档案中缺少1962年的记录。
  亲放心，这款是送运费险的呢。
  是真的吗 => 假的
  对方至今没有回应。
  未实名的用户不能发表评论。
  选哪一项？ => 乙
  无需预约，随到随办
  Die Hotline kann keine Buchungen ändern.
  ¿Menciona el informe los costes? => El informe no menciona los costes.
  Merci d'avoir patienté, votre dossier est validé.
  定休日：水曜日
  Não sei o preço, mas a loja abre às nove.
  Какого цвета провод? => Синий
  문의 감사합니다, 환불은 3일 걸립니다.
