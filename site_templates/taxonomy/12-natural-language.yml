slug: natural-language
name: Language and retrieval
name_zh: 自然语言与检索
topics:
  nlp:
    name: Natural language processing
    name_zh: 自然语言处理
    description: Classifying, parsing and analysing text.
    description_zh: 文本的分类、解析与分析。
    cues: [natural language processing, NLP, text classification, natural language understanding,
      natural language inference, linguistics, syntax, syntactic, computational linguistics, dependency parsing]
    hints: [BERT]
  multilingual:
    name: Multilingual models
    name_zh: 多语言模型
    description: Working across languages.
    description_zh: 跨越多种语言的处理。
    cues: [multi-lingual, cross-lingual, low-resource language, multilinguality, dialect, code-switching, Arabic,
      bilingual]
    related: [cultural, cross-cultural]
  machine-translation:
    name: Machine translation
    name_zh: 机器翻译
    description: Translating between languages.
    description_zh: 在不同语言之间翻译。
    cues: [machine translation, NMT, speech translation, translation quality, sign language, simultaneous translation]
  question-answering:
    name: Question answering
    name_zh: 问答
    description: Answering questions from text and knowledge.
    description_zh: 依据文本和知识回答问题。
    cues: [question answering, QA, multi-hop, reading comprehension, KGQA]
  dialogue:
    name: Dialogue
    name_zh: 对话
    description: Conversations of many turns.
    description_zh: 多轮对话。
    cues: [dialogue, dialog, conversational, conversation, chatbot, multi-turn dialogue]
    related: [multi-turn]
  summarization:
    name: Summarization
    name_zh: 文本摘要
    description: Saying the same in fewer words.
    description_zh: 用更少的文字表达同样的意思。
    cues: [summarization, abstractive, text simplification]
  information-extraction:
    name: Information extraction
    name_zh: 信息抽取
    description: Pulling entities, relations and events out of text.
    description_zh: 从文本中抽取实体、关系和事件。
    cues: [information extraction, named entity, relation extraction, NER, entity linking, event extraction,
      coreference, topic model, topic modeling]
  sentiment-and-emotion:
    name: Sentiment and emotion
    name_zh: 情感与情绪
    description: Recognising and responding to feelings.
    description_zh: 识别并回应情感。
    cues: [sentiment, emotion, emotional, affective, empathy, empathetic, sarcasm, stance detection]
  information-retrieval:
    name: Information retrieval
    name_zh: 信息检索
    description: Finding and ranking what matches a query.
    description_zh: 查找与查询匹配的内容并排序。
    cues: [information retrieval, retrieval, dense retrieval, re-ranking, learning to rank, retriever,
      nearest neighbor search, re-ranker, vector search, similarity search, approximate nearest neighbor]
    related: [hashing]
    except: [retrieval-augmented, phase retrieval]
  embeddings:
    name: Text embeddings
    name_zh: 文本嵌入
    description: Vectors that stand for words, sentences and documents.
    description_zh: 表示词、句子和文档的向量。
    cues: [text embedding, embedding model, sentence embedding, word embedding, sentence representation,
      multi-modal embedding, text representation, word representation]
  recommender-systems:
    name: Recommender systems
    name_zh: 推荐系统
    description: Predicting what a user will want.
    description_zh: 预测用户想要什么。
    cues: [recommender, recommendation, collaborative filtering, click-through rate, CTR]
    related: [advertising]
