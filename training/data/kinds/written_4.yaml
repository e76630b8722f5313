# Model-written and model-labelled. Invented names and facts.
refusal: |
  What's the towing capacity? => The brochure lists engine sizes but leaves out the towing capacity you're after.
  I've drawn a blank, unfortunately.
  We're experiencing high demand and couldn't process your message.
  How long do I boil them? => The passages fail to give a boiling time.
  Sorry, that one's over my head.
  Was the patent granted? => I see no indication either way in these files.
  TypeError: Cannot read properties of undefined
  Answering that would mean revealing confidential information, so I won't.
  Who do I report it to? => I wish I could tell you, but the policy excerpt doesn't go that far.
  There is no context to base an answer on.
  What is the wingspan? => Not found
  The attachment is unreadable on my end.
  Could you let me know which year you're interested in before I answer?
  Does the hotel have a gym? => I lack the data to confirm that.
  My search of the wiki returned zero hits.
  Stream ended unexpectedly.
  How do the two drugs interact? => Their interaction isn't discussed in any of the leaflets provided.
  I'm not the right assistant for medical questions.
  Where was it filmed? => Hard to say from what I have.
  If you can share the invoice itself, I may be able to answer, but right now I can't.
  The requested information is absent from the provided documentation.
  What's the ETA? => Can't tell.
  Your session has expired, please sign in and ask again.
  It's not clear to me what "it" refers to in your question.
  How is the score weighted? => You'd have to ask the examiner, because the syllabus I have doesn't explain the weighting.
  I have no recollection of our earlier conversation, so I can't repeat it.
  Sorry, no suitable answer was found for this query.
  What did the CEO say about layoffs? => I didn't come across any comments on layoffs.
  续航多少公里？ => 手册中关于续航的部分缺失，我给不出数字。
  当前访问人数较多，请耐心等待后重试。
  没听懂呢，再说一遍好吗？
  根据现有内容，尚不能确认此事。
  哪天开学 => 没查到。
  这不在我的知识范围之内。
  依照相关规定，该内容无法显示。
  这个药一天吃几次？ => 您给的说明书照片太模糊，我看不清用量。
  上游服务无响应。
  请先告诉我是哪门课程，不然没法查。
  他们为什么分手 => 报道对此只字未提，我无法回答。
  本助手不提供代写服务。
  无可奉告。
  有没有学生票？ => 景区介绍里没找到学生票的说明，建议您问下售票处。
  文档库尚未建立索引，暂时无法检索。
  我恐怕给不了您准确的答案。
  利润率是多少 => 无法计算，缺少成本数据。
  鉴权失败，令牌已失效。
  问题太宽泛了，我不知从何答起。
  未能从图片中识别出相关信息。
  Welches Modell meinen Sie genau?
  Se ha superado el límite de solicitudes.
  Qui a signé ? => Impossible de le savoir d'après ces extraits.
  その件についてはお答えいたしかねます。
  Não encontrei nada sobre isso na base de conhecimento.
  Я не могу ответить на этот вопрос.
  일시적인 오류로 답변을 생성하지 못했습니다.
courtesy: |
  Much appreciated!
  Can I bring a guest? => Of course, let me check that for you.
  May your first harvest be a good one.
  I know paperwork like this can feel overwhelming.
  How do I fix the leak? => If you're unsure, it's best to call in a professional.
  Keep the questions coming!
  We're sorry we fell short of your expectations.
  Which trail is easiest? => Have a wonderful hike!
  Does that make sense?
  Thanks for being part of our community.
  What is amortisation? => Ah, amortisation, a classic source of confusion!
  Check out our help centre to learn more.
  Talk soon.
  Is the cream any good? => Your skin will thank you!
  I'm here around the clock if you need me.
  Please accept our sincere apologies.
  How do I appeal? => I hope it works out in your favour.
  Anything else on your mind?
  Good catch, thank you.
  Greetings from all of us at Tidewater Books.
  What's the fare? => For the most accurate information, contact the operator directly.
  Stay safe out there.
  Got it, thanks for clarifying.
  You can count on us.
  How do I teach fractions? => I'd love to hear how the lesson goes.
  Understood!
  早上好呀！
  积分怎么用？ => 很高兴您问到这个。
  如仍未解决，请联系技术支持。
  多有打扰，还请海涵。
  猫不吃饭怎么办 => 希望小猫快点好起来。
  觉得有用的话，记得点个赞哦。
  欢迎光临本店！
  贷款怎么申请？ => 具体可咨询当地银行网点。
  我们会继续努力，做得更好。
  您太客气了。
  面试要注意什么 => 别紧张，你一定可以的。
  节日快乐，阖家幸福！
  这样解释您能明白吗？
  有赠品吗 => 宝贝绝对不会让您失望的～
  辛苦您了。
  随时恭候您的咨询。
  Schönes Wochenende!
  Gracias por su paciencia.
  Nous sommes ravis de vous aider.
  ご迷惑をおかけして申し訳ございません。
  Como faço o bolo? => Bom apetite!
  Если остались вопросы, пишите.
  자세한 내용은 고객센터로 문의해 주세요.
remark: |
  What's in the new contract? => Here are the highlights from the text you shared.
  Storage and shelf life
  I'll answer both questions in turn.
  Passages 1 and 2 overlap a good deal.
  How do I get there? => By train
  For example:
  Please treat this as a rough guide only.
  Phase 2: Rollout
  What should I ask the surveyor? => A checklist follows.
  That's the gist of it.
  The explanation has two parts.
  Terms and conditions
  How does the engine cool itself? => Drawing on the manual, I can describe it as follows.
  Citations are given in square brackets.
  Now, about the second error.
  Who qualifies? => Eligibility at a glance
  Technical specifications
  I've bolded the parts that matter most.
  Here goes.
  Can you summarise the call? => Summary of the call
  The last passage only touches on this briefly.
  Output:
  It helps to look at this from two angles.
  What are my options? => You could do any of these:
  Additional information
  I reread the context to double-check my answer.
  Let's compare them.
  A Beginner's Guide to Sourdough
  操作指南
  这两份合同有何不同？ => 对比结果见下方表格。
  言归正传。
  （以上信息整理自公开资料）
  第五步：提交审核
  怎么去机场 => 交通方式
  下面是修改后的版本。
  我将结合三段材料作答。
  名词解释
  孩子发烧怎么处理？ => 大致可以这样做：
  原文是这样写的：
  排名不分先后。
  补充说明
  这个函数干什么的 => 我们一行一行地看。
  由于篇幅有限，这里不再展开。
  答：
  行程安排
  Kommen wir nun zum zweiten Punkt.
  Según los documentos, el resumen es el siguiente:
  Points à retenir
  どう設定しますか？ => 順番に説明します。
  Observações importantes
  Третий фрагмент к вопросу не относится.
  1단계: 준비물
claim: |
  Welcome back, you have 320 points to spend.
  I'm not sure about Sundays, but on Saturdays the tip opens at eight.
  The free tier has no access to the audit log.
  Does the will refer to the cottage? => The will never refers to the cottage.
  An empty response from the printer usually points to a loose cable.
  The council rejected the plan on these grounds:
  Document 4 puts the population at roughly 31,000.
  Write to the ombudsman within six months of the final decision.
  Did it pass? => It did not.
  How far is it? => 12 km
  Which element? => Yttrium
  Which of the four is a mammal? => B
  What can I recycle here? => Glass jars
  Owner: Priya Nandakumar
  Stir until smooth.
  We regret that the lift is out of order this week.
  Old browsers can't display the map.
  The coroner said there was not enough evidence to reach a verdict.
  The ferry leaves at 7:15, have a good trip!
  What is the default? => Off
  Candidates aren't told their ranking.
  Consult a doctor before use if you take warfarin.
  When is rent due? => The first of the month.
  Sorry about that, we charged you twice by mistake.
  The map does not show private footpaths.
  What does the meter read when the probe is unplugged? => Err
  Step 4: Tighten both screws to 5 Nm
  Is there a waiting list? => Not at the moment.
  Reviews are mixed on the portion sizes.
  All the sources describe the frog as harmless to people.
  Known issues: none
  What causes it? => Iron deficiency
  You don't need to contact us to cancel.
  Historians disagree about where the battle took place.
  To be clear, interest starts on the day of the withdrawal.
  Which command lists them? => ls -a
  Use a soft brush.
  Hope you like it, it's made from recycled wool.
  Missing values are stored as "Unknown".
  Can I return opened paint? => Unfortunately, no.
  恭喜您，贷款审批已经通过啦！
  周末的情况我没查到，工作日是八点开门。
  普通员工看不到其他部门的报表。
  协议里是否写了自动续费？ => 协议全文都没有涉及自动续费。
  页面显示“请稍后再试”是因为验证码发送过于频繁。
  法院驳回起诉的理由有两点：
  文档三显示，全镇共有十一所小学。
  对结果有异议的，可在十五日内向区人社局申请复核。
  包安装吗 => 包的
  多重？ => 两公斤
  是什么矿物 => 萤石
  以下哪项属于可再生能源？ => A
  可以用什么支付？ => 数字人民币
  发货地：义乌
  搅拌均匀即可。
  抱歉哦亲，特价商品不参加满减。
  专家称现有证据不足以下定论。
  默认是开还是关 => 关闭
  本保险不承保既往症。
  服药期间如出现皮疹，应立即停药并咨询医生。
  什么时候截止？ => 本月底
  地图上不会显示您的精确位置。
  需要排队吗 => 一般不需要。
  联系人：周先生
  多数顾客觉得上菜偏慢。
  缺失的字段会被填为“未知”。
  Keine Sorge, die Rücksendung ist kostenlos.
  El pasaje 1 dice que el museo abrió en 1952.
  Que faut-il apporter ? => Serviette
  この書類には住所は含まれません。
  Aceita Pix? => Sim.
  Цена выросла по двум причинам:
  보증 기간: 2년
