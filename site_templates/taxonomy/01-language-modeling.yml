slug: language-modeling
name: Language modeling
name_zh: 语言建模
topics:
  large-language-models:
    name: Large language models
    name_zh: 大语言模型
    description: How large language models are built, behave and are put to use.
    description_zh: 大语言模型如何构建、有何表现、怎样应用。
    cues: [large language model, LLM, language model, language modeling]
    related: [reasoning model, Llama]
    except: [vision language model, multi-modal large language model, multimodal large language model, multimodal LLM,
      multi-modal LLM, multimodal language model, visual language model, protein language model, audio language model,
      video language model, speech language model]
  pretraining:
    name: Pretraining
    name_zh: 预训练
    description: Objectives, data and recipes for the first stage of training.
    description_zh: 第一阶段训练的目标、数据与方案。
    cues: [pre-training, pre-train, mid-training, next-token prediction, multi-token prediction]
  foundation-models:
    name: Foundation models
    name_zh: 基础模型
    description: Large pretrained models meant to serve many tasks.
    description_zh: 面向多种任务的大型预训练模型。
    cues: [foundation model, foundational model]
  scaling-laws:
    name: Scaling laws
    name_zh: 缩放定律
    description: How performance changes with model size, data and compute.
    description_zh: 性能如何随模型规模、数据量和算力变化。
    cues: [scaling law, neural scaling, compute-optimal]
    hints: [scaling behavior]
    related: [emergent ability]
  fine-tuning:
    name: Fine-tuning
    name_zh: 微调
    description: Adapting a pretrained model by training it further.
    description_zh: 通过继续训练来适配预训练模型。
    cues: [fine-tuning, fine-tune, supervised fine-tuning, SFT]
  post-training:
    name: Post-training
    name_zh: 后训练
    description: The stages that turn a pretrained model into a useful assistant.
    description_zh: 把预训练模型变成实用助手的各个阶段。
    cues: [post-training]
    except: [post-training quantization, post-training pruning, post-training compression]
  instruction-following:
    name: Instruction following
    name_zh: 指令遵循
    description: Teaching models to do as they are told, and checking that they do.
    description_zh: 让模型按指令行事，并检验它是否做到。
    cues: [instruction following, instruction tuning, instruction fine-tuning, instruction data,
      instruction-tuning data]
    hints: [follow instructions]
  in-context-learning:
    name: In-context learning
    name_zh: 上下文学习
    description: Learning from examples in the prompt, with no change of weights.
    description_zh: 不改动权重，从提示中的示例学习。
    cues: [in-context learning, ICL, in-context, many-shot, demonstration selection]
    related: [induction head]
  prompting:
    name: Prompting
    name_zh: 提示工程
    description: Writing and optimising prompts.
    description_zh: 编写和优化提示。
    cues: [prompt engineering, prompt optimization, prompting, prompt design, context engineering, system prompt]
    hints: [prompt]
  prompt-tuning:
    name: Prompt tuning
    name_zh: 提示微调
    description: Learning continuous prompts for a frozen model.
    description_zh: 为冻结的模型学习连续提示。
    cues: [prompt tuning, prompt learning, soft prompt, visual prompt, visual prompting, prefix tuning,
      learnable prompt]
  long-context:
    name: Long context
    name_zh: 长上下文
    description: Reading and writing very long sequences.
    description_zh: 读取和生成超长序列。
    cues: [long-context, context window, length extrapolation, context extension]
    hints: [long sequence, long document]
    related: [context compression, prompt compression, context length]
  retrieval-augmented-generation:
    name: Retrieval-augmented generation
    name_zh: 检索增强生成
    description: Grounding generated answers in retrieved documents.
    description_zh: 以检索到的文档为依据生成回答。
    cues: [retrieval-augmented, RAG, retrieval augmentation, GraphRAG]
  hallucination:
    name: Hallucination and factuality
    name_zh: 幻觉与事实性
    description: Detecting and reducing false or ungrounded output.
    description_zh: 检测并减少错误或缺乏依据的输出。
    cues: [hallucination, hallucinate, hallucinated, factuality, hallucinating]
    related: [truthfulness, factual accuracy, factual consistency]
  knowledge-editing:
    name: Knowledge editing
    name_zh: 知识编辑
    description: Changing particular facts or behaviours in a trained model.
    description_zh: 修改已训练模型中的特定事实或行为。
    cues: [knowledge editing, model editing, lifelong editing]
    related: [knowledge injection, knowledge update, knowledge conflict]
  diffusion-language-models:
    name: Diffusion language models
    name_zh: 扩散语言模型
    description: Generating text and other discrete data by iterative denoising.
    description_zh: 通过迭代去噪生成文本等离散数据。
    cues: [diffusion language model, diffusion large language model, dLLM, diffusion LLM, discrete diffusion,
      masked diffusion, diffusion-based large language model, text diffusion, discrete flow matching,
      diffusion-based language model, diffusion language modeling, masked diffusion language model,
      diffusion-based LLM]
  tokenization:
    name: Tokenization
    name_zh: 分词与词元化
    description: Turning text, images or signals into discrete tokens.
    description_zh: 把文本、图像或信号转换为离散词元。
    cues: [tokenization, tokenizer, byte-pair encoding, BPE, sub-word, tokenize, tokenizing]
    hints: [byte-level, codebook, vector-quantized]
    related: [vector quantization, VQ-VAE, tokenized]
  decoding:
    name: Decoding and text generation
    name_zh: 解码与文本生成
    description: Choosing tokens, and controlling what a model writes.
    description_zh: 选择词元，控制模型生成的内容。
    cues: [decoding strategy, constrained decoding, contrastive decoding, text generation,
      natural language generation, beam search, nucleus sampling, decoding algorithm, decoding method,
      story generation, creative writing, long-form generation]
  model-routing:
    name: Model routing
    name_zh: 模型路由
    description: Sending each request to the model best suited to it.
    description_zh: 把每个请求交给最合适的模型。
    cues: [LLM routing, model routing, LLM router, query routing, model cascade, LLM ensemble, LLM cascade,
      LLM selection, learning to defer]
  personalization:
    name: Personalization
    name_zh: 个性化
    description: Fitting a model or its output to one user or subject.
    description_zh: 让模型或其输出贴合特定用户或主体。
    cues: [personalization, personalized, personalize, personalizing]
    hints: [user preference]
    related: [user modeling]
