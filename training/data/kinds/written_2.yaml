# Model-written and model-labelled. Invented names and facts.
refusal: |
  How deep should the posts go? => While the guides discuss fence panels at length, they never get to post depth.
  I looked through all five snippets and none answers this.
  That's not something I have details on, sorry.
  What's my balance? => I can't see your account from this chat.
  No answer.
  The model is currently overloaded with other requests.
  Did the merger close? => It is unclear from the articles whether the deal ever closed.
  Which of your two orders are you asking about?
  I must decline to write that.
  How tall is the tower? => Not specified in the context.
  Had the passage included the interest rate, I could have calculated the payment.
  An internal error occurred (trace id 7f3a).
  What does clause 14 say? => The copy I was given stops before clause 14, so I can't tell you.
  We could not find an article matching your query.
  Who won the 2031 final? => That is after my knowledge cutoff, so I don't know the result.
  Beats me, honestly.
  Your message seems to have been cut off; what did you want to ask?
  How do I cancel? => Cancellation steps aren't covered in the material I can access, so try the billing team.
  I am unable to verify that from the records available to me.
  null
  Is it vegan? => I can neither confirm nor rule that out from the product page.
  You have exceeded your monthly token quota.
  What is the melting point? => No such value appears in the datasheet excerpt.
  Sharing another employee's salary isn't something I can do.
  It would be speculation on my part to name a cause.
  Where is the spare key kept? => No idea, I'm afraid.
  The retrieved text appears to be garbled, and I can't extract an answer from it.
  How much will it cost me? => I'd need the parcel's weight and destination before quoting anything.
  Apologies, I don't have a good answer for you.
  Connection reset by peer
  Which vaccines are required? => The provided travel notes do not list the required vaccines.
  This question is unanswerable from the table.
  I'm only set up for IT topics, so I'll have to pass on recipes.
  What time is checkout? => Information not available.
  Can you be more specific about what you mean by "the old one"?
  How did she die? => The biography excerpt ends before her death and offers nothing about it.
  The response was blocked by the content filter.
  My sources have nothing on the Rennick account.
  Does it work with Linux? => There's no mention of Linux in what I was given, so I can't say.
  Therefore, I cannot provide step-by-step instructions for this task.
  哎呀，这可把我难住了。
  押金什么时候退？ => 租赁须知里没写押金的退还时间，您可以问问房东。
  系统异常，请联系管理员。
  对不起，我无法提供此类信息。
  功率多大 => 未提及
  您说的“那个套餐”具体是哪一个呢？
  目前掌握的材料不足以支撑一个确切的答复。
  他哪年毕业的？ => 简历中找不到他的毕业年份。
  网络连接超时
  没有匹配到相关问答。
  这个病能治好吗 => 我不能做诊断，也无法判断预后。
  请补充一下报错截图，否则我没办法定位问题。
  知识库中未找到您要的答案！
  明天会涨吗？ => 我无法预测股价走势。
  上下文里没有可用的信息。
  账户余额不足，本次调用未能完成。
  食堂几点开门 => 不知道。
  该问题涉及敏感内容，暂不予回答。
  虽然文档介绍了产品外观，但并未涉及您问的防水等级。
  能开专票吗？ => 关于能否开专票，我这边没有查到说法。
  文件解析失败，无法读取内容。
  恕我无法回答。
  去年招了多少人 => 表格里缺少去年的数据，所以算不出来。
  我只能解答与本校招生有关的问题。
  请把问题描述得再具体一些。
  密码是多少？ => 出于安全考虑，我不能告诉您。
  生成回答时出错了，请重试。
  作者持什么观点 => 仅凭这一小段看不出作者的态度。
  这方面我了解有限，不敢乱说。
  要算出个税，我还得知道您的专项扣除情况。
  Das kann ich anhand des Kontexts nicht beantworten.
  ¿Quién es el autor? => No lo sé.
  Je ne suis pas en mesure de vous aider sur ce sujet.
  営業時間は？ => 資料には営業時間の記載がないため、お答えできません。
  Qual é a multa? => Os trechos não informam o valor da multa.
  Произошла ошибка, повторите запрос позже.
  질문을 조금 더 구체적으로 말씀해 주시겠어요?
  Keine Angabe
  エラーが発生しました。
  Уточните, пожалуйста, о каком тарифе идёт речь.
courtesy: |
  Good morning, Ms Okafor!
  Why won't it charge? => Oh no, that sounds annoying.
  I trust that clears things up.
  Should you need anything further, we're only a message away.
  What's the best way to store basil? => What a fun thing to ask.
  Thanks a million for the feedback.
  Shall I draft the email for you?
  Can I deduct my home office? => It's always wise to check with a tax adviser.
  Cheers!
  We value you as a customer.
  How do I set up the crib? => Congratulations on the new baby!
  You're very welcome.
  Sorry to keep you waiting.
  Does it come with a warranty? => That's one less thing to worry about!
  Refer to your user manual for more information.
  What are you planning to build with it?
  How long is the flight? => So you'd like to know how long the flight takes.
  Take care and stay warm.
  Certainly, I can explain.
  Is this mole normal? => Please speak to a healthcare provider about any concerns.
  Was this answer useful?
  It was a pleasure chatting with you.
  How do I start running? => With a little practice you'll be a pro in no time.
  You're right, and I apologise for the confusion.
  Our friendly team is always happy to assist.
  What are the permit rules? => You may wish to check with your local authority as well.
  Welcome back!
  I'm so sorry for your loss.
  How do I merge branches? => Happy coding!
  Don't hesitate to follow up.
  Dear valued guest,
  Which wine goes with trout? => Bon appétit!
  Fingers crossed it all goes smoothly.
  亲亲，在的呢～
  尺码怎么选？ => 感谢您对本店的关注。
  如果还有疑问，欢迎继续提问。
  让您久等了，实在不好意思。
  合同能解除吗 => 建议您向有关部门进一步核实。
  祝您旅途平安，玩得开心！
  请问我的解答清楚吗？
  为什么扣了我两次钱 => 遇到这种事确实让人着急。
  您的支持是我们前进的动力。
  尊敬的用户，您好：
  红烧肉怎么做？ => 快动手试试吧！
  要不要我帮您整理成表格？
  早日康复哦。
  什么是量子纠缠 => 这是一个非常有意思的话题。
  收到，马上为您查看。
  有需要可以随时联系您的客户经理。
  质量怎么样 => 相信您一定会喜欢的。
  再见，欢迎下次再来。
  我是您的智能助理小禾。
  怎么改签？ => 关于您咨询的改签问题，我很乐意解答。
  多谢理解与配合。
  用药请遵医嘱。
  论文格式有什么要求 => 预祝答辩顺利！
  刚才是我没说清楚，抱歉。
  Gern geschehen!
  Lamentamos las molestias ocasionadas.
  Comment changer de forfait ? => Excellente question !
  お役に立てれば幸いです。
  Como acompanho o pedido? => Para mais informações, fale com o nosso atendimento.
  Как вернуть товар? => Спасибо за обращение!
  더 궁금하신 점이 있으신가요?
  Bonne journée à vous !
remark: |
  What does the report conclude? => Its main findings are listed below.
  Before you begin
  I'll start with the simplest case.
  The remaining passages repeat the same material.
  How do I make cold brew? => Method
  Note that I have not checked these sources independently.
  Part II: Eligibility
  Here is an objective overview of the business, based on the structured data:
  Which laptop should I choose? => There are a few things to consider.
  Moving on.
  TL;DR
  I have rounded the numbers for readability.
  What are the symptoms? => Common symptoms include:
  Passage 2 is the most useful one here.
  Customer reviews
  How is VAT worked out? => The calculation goes as follows.
  Let me think step by step.
  (Source: Staff Handbook, page 12)
  Final answer:
  What's the return policy? => Returns and exchanges
  The following is a translation of the relevant paragraph.
  So what does this mean in practice?
  Alternatively, you can try this:
  Can I upgrade mid-cycle? => Here's what the documentation has to say.
  Next steps
  This response is for general information and is not financial advice.
  Hours and location
  How do vaccines work? => I'll keep the explanation simple.
  These are ordered from most to least important.
  A sample configuration is shown here:
  To recap:
  Who were the key figures? => The passages mention several people:
  Some of the excerpts are cut off mid-sentence.
  Comparing the Aster and the Aster Pro
  More on that later.
  How do I replace the chain? => Tools required
  Confidence: high
  I combined information from the first and last documents.
  Important notes
  What happened at the meeting? => Below is a rundown in chronological order.
  核心要点
  如何重置路由器？ => 请按以下步骤操作：
  下面分三部分来说。
  二、申请条件
  这家店怎么样 => 根据所给数据，该店概况如下：
  上述内容摘自员工手册。
  其余段落只是重复了前面的内容。
  简单来说：
  退货规则是什么？ => 退换货说明
  让我先梳理一下已知信息。
  延伸阅读
  示例代码如下：
  失眠怎么办 => 可以试试下面这些办法。
  以上分析不构成投资建议。
  步骤四：检查与验收
  这一点后面还会讲到。
  哪个方案更好？ => 这需要分情况讨论。
  引用：文档1、文档3
  为便于阅读，我对原文做了精简。
  适用范围
  新规有哪些变化 => 经检索，找到如下相关条款：
  综上所述：
  再来看看费用方面。
  食材清单
  怎么计算加班费？ => 计算过程见下。
  这里只列出了一部分。
  那么，问题出在哪里呢？
  附录
  感冒和流感的区别 => 症状对比
  片段四的参考价值不大。
  Wie geht das? => Gehen Sie wie folgt vor:
  Ventajas y desventajas
  Le deuxième extrait porte sur un autre sujet.
  注意点
  Quais são os requisitos? => Veja a lista abaixo:
  Как это работает? => Согласно документам:
  이 답변은 제공된 자료만을 바탕으로 작성되었습니다.
  En résumé :
  手順2：設定
claim: |
  Happy to help: the gate code changes every Friday.
  The passages don't name the architect, but they date the chapel to 1788.
  Drivers are not allowed to accept cash.
  Does the audit say anything about fraud? => The audit says nothing about fraud.
  "No results found" appears when the index is still being built.
  Three habits that cut your heating bill by a fifth:
  According to the second excerpt, tenants pay for water.
  Visit the desk on level 2 with your photo ID.
  Does it need batteries? => Nope.
  What year did it open? => 1967
  Which planet is it? => Neptune
  Is the statement accurate? => True
  Pick the best answer. => (a)
  What's in the box? => USB cable
  Check-in: from 3 pm
  Avoid watering in the midday sun.
  Unfortunately, your order is out of stock.
  The sensor cannot detect glass.
  We do not have a branch in Leeds.
  How many were injured? => Zero.
  I'm sorry to say the concert has been cancelled.
  The chatbot can't access payroll records unless an admin enables it.
  The witness said she did not know the driver.
  Your new limit is £2,500, so enjoy!
  Which bone is it? => Scaphoid
  What should the response be if the key is missing? => 401 Unauthorized
  Insufficient data was the main reason the regulator rejected the filing.
  Keep the receipt in case you need to return it.
  In summary, the cheaper model lasts longer.
  Why remote staff are exempt from the levy
  Is a deadline stated in the notice? => No deadline is given in the notice.
  Contact HR at least two weeks before your leave begins.
  There is no cure for the condition.
  Please note that prices exclude tax.
  What languages does it support? => Finnish
  The author of the poem is unknown.
  As passage 1 explains, yeast dies above 60°C.
  Outdoor seating: yes
  Can my landlord do that? => Only with written notice.
  Apologies for the delay, an engineer will be with you by noon.
  The logs never include message bodies.
  Try restarting the router.
  How often? => Twice daily
  I can't speak for the older model, but the current one has two HDMI ports.
  Anonymous users get an error if they open the dashboard.
  Kessler Bakery is a family-run café in Dunmore with a four-star rating.
  Which setting turns it off? => quiet_mode
  Libraries may not disclose what a member has borrowed.
  Of course, children under five travel free.
  The first source puts the toll at 12, whereas the second says 15.
  What do the reviews complain about? => Noise
  Because the valve is plastic, you must hand-tighten it as follows:
  Ask your vet for a blood test every six months once the dog turns eight.
  The form doesn't ask for your date of birth.
  Do I need to book? => Not on weekdays.
  Serve warm.
  Tip: a damp cloth under the board stops it from sliding.
  What was the verdict? => Not guilty
  Questions sent after Friday will not be answered until the new term.
  Is the clinic open today? => It is.
  让您久等了，您的包裹已到达杭州转运中心。
  资料里没写票价，但提到学生可以半价。
  快递员不能代收货款。
  年报是否披露了裁员计划？ => 年报未披露任何裁员计划。
  出现“未找到答案”通常是因为相似度阈值设得太高。
  以下两类人群可免缴押金：
  根据第一段，这种鸟只在夜间觅食。
  可携带身份证到政务中心三楼12号窗口办理。
  要预约吗 => 不用
  一共多少层？ => 28
  是哪个朝代的 => 北宋
  这种说法对吗？ => 对
  屏幕显示什么代码 => E4
  套餐里有什么？ => 酸梅汤
  营业时间：10:00至22:00
  切勿用湿手触碰插头。
  非常抱歉，该优惠券已于昨日过期。
  本产品不含蔗糖。
  我们没有线下门店。
  科学家目前还不清楚这种鱼如何繁殖。
  当事人表示对此毫不知情。
  已经帮您备注加急了，请您放心哦。
  这种工艺叫什么 => 錾刻
  材料不全的申请将不予受理。
  总的来说，乙方案的成本更低。
  会员价再降两成
  病历里有没有写过敏史？ => 病历里没有相关记载。
  如需退票，请在开车前三十分钟联系车站。
  目前尚无针对该病毒的疫苗。
  温馨提示：雨天索道停运。
  有哪些颜色 => 雾霾蓝
  这幅画的作者已无从考证。
  是否含早：否
  能退吗？ => 拆封后不能。
  试着清除一下浏览器缓存。
  多久吃一次 => 每八小时
  旧款的情况我不确定，新款是带烘干的。
  游客账号无法查看历史订单。
  当然可以，会员每月有两次免费洗车。
  银行绝不会向您索要验证码。
  谁来承担运费？ => 卖家
  盖上锅盖焖五分钟。
  问得好，这笔钱其实是按季度发的。
  数据库连接超时会触发自动重试。
  Der Bericht enthält keine personenbezogenen Daten.
  Wie lange gilt das Ticket? => 90 Minuten
  Danke für Ihre Geduld, die Gutschrift erfolgt morgen.
  Lo sentimos, no aceptamos cheques.
  Llame al 555-0119 antes de las seis.
  Est-ce remboursable ? => Oui.
  Selon le passage 2, le pont a fermé en 1998.
  送料は分かりませんでしたが、発送は翌営業日です。
  オペレーターは暗証番号を確認できません。
  O contrato menciona reajuste? => O contrato não menciona reajuste.
  Qual é a capital da província? => Valdouro
  Ошибка 503 означает, что сервер перегружен.
  Срок хранения: 6 месяцев
  주차 가능한가요? => 아니요.
  사용 전에 충분히 흔들어 주세요.
