slug: efficiency-and-systems
name: Efficiency and systems
name_zh: 效率与系统
topics:
  efficient-inference:
    name: Efficient inference
    name_zh: 高效模型推断
    description: Running models faster and more cheaply.
    description_zh: 让模型运行得更快、成本更低。
    cues: [efficient inference, inference acceleration, inference efficiency, LLM inference, early exit,
      efficient LLM, inference speed, inference latency, feature caching, layer skipping, inference optimization]
    hints: [acceleration, efficiency]
    except: [sample efficiency, data efficiency, communication efficiency, parameter efficiency, training efficiency,
      label efficiency]
  model-compression:
    name: Model compression
    name_zh: 模型压缩
    description: Making trained models smaller.
    description_zh: 缩小已训练的模型。
    cues: [model compression, LLM compression, network compression, low-rank compression]
    hints: [compression]
    related: [structured pruning, compress, compressing, weight sharing]
    except: [image compression, video compression, data compression, gradient compression, communication compression,
      lossless compression, lossy compression]
    needs: [weight, parameter, model size, model compression, LLM compression, network compression, pruning,
      quantization, distillation, memory, low-rank]
  quantization:
    name: Quantization
    name_zh: 量化
    description: Storing and computing with fewer bits.
    description_zh: 用更少的比特存储和计算。
    cues: [quantization, quantized, low-precision, low-bit, mixed-precision, PTQ, QAT, binarization, FP8, FP4,
      binary neural network, ternary, bit-width, quantize, quantizing, quantizer]
    except: [vector quantization, vector quantized, residual quantization, product quantization]
  pruning:
    name: Pruning and sparsity
    name_zh: 剪枝与稀疏性
    description: Removing weights, neurons or layers.
    description_zh: 去除权重、神经元或层。
    cues: [pruning, sparse training, lottery ticket, prune, sparse neural network, sparse network, pruned,
      structured sparsity, activation sparsity, weight sparsity]
    hints: [sparsity]
    related: [sparsification]
    except: [data pruning, dataset pruning]
  knowledge-distillation:
    name: Knowledge distillation
    name_zh: 知识蒸馏
    description: Teaching one model with the outputs of another.
    description_zh: 用一个模型的输出来训练另一个模型。
    cues: [knowledge distillation, distillation, teacher-student, student model, self-distillation]
    hints: [distilling]
    related: [distill, distilled]
    except: [dataset distillation, data distillation]
  parameter-efficient-fine-tuning:
    name: Parameter-efficient fine-tuning
    name_zh: 参数高效微调
    description: Adapting a model by training few of its parameters.
    description_zh: 只训练少量参数来适配模型。
    cues: [parameter-efficient, PEFT, LoRA, low-rank adaptation, low-rank adapter, efficient fine-tuning]
    hints: [adapter]
  low-rank-adaptation:
    name: Low-rank adaptation
    name_zh: 低秩适配
    description: LoRA and its variants.
    description_zh: LoRA 及其变体。
    cues: [LoRA, low-rank adaptation, low-rank adapter, low-rank fine-tuning, QLoRA]
  mixture-of-experts:
    name: Mixture of experts
    name_zh: 混合专家
    description: Networks that send each input to a few of many experts.
    description_zh: 把每个输入交给众多专家中少数几个的网络。
    cues: [mixture-of-experts, MoE, expert routing, sparse expert, SMoE]
  kv-cache:
    name: KV cache
    name_zh: 键值缓存
    description: Shrinking and reusing the attention cache.
    description_zh: 压缩和复用注意力缓存。
    cues: [KV-cache, key-value cache, KV, cache eviction, cache compression, KV caching]
  speculative-decoding:
    name: Speculative decoding
    name_zh: 推测解码
    description: Drafting several tokens and checking them at once.
    description_zh: 先草拟多个词元，再一次性验证。
    cues: [speculative decoding, speculative sampling, draft model, self-speculative]
    hints: [speculative]
    related: [parallel decoding, drafter]
  efficient-attention:
    name: Efficient attention
    name_zh: 高效注意力
    description: Sparse, linear and hardware-aware attention.
    description_zh: 稀疏、线性和面向硬件的注意力。
    cues: [sparse attention, linear attention, efficient attention, flash-attention, efficient transformer,
      attention sparsity, sliding window attention, sub-quadratic]
  token-reduction:
    name: Token reduction
    name_zh: 词元压缩
    description: Dropping or merging tokens to save computation.
    description_zh: 通过丢弃或合并词元来节省计算。
    cues: [token pruning, token merging, token compression, token reduction, token selection, token sparsification,
      token dropping]
  efficient-training:
    name: Efficient and distributed training
    name_zh: 高效与分布式训练
    description: Training with less memory and time, on many devices.
    description_zh: 在多台设备上用更少的内存和时间训练。
    cues: [efficient training, distributed training, training efficiency, memory-efficient, pipeline parallelism,
      gradient compression, training acceleration, large-scale training, data parallel, memory efficiency]
    hints: [parallelism]
  ml-systems:
    name: Systems and hardware
    name_zh: 系统与硬件
    description: Serving, kernels, compilers and chips.
    description_zh: 推理服务、算子、编译器与芯片。
    cues: [LLM serving, model serving, inference engine, GPU kernel, CUDA, compiler, hardware, FPGA, ML systems,
      machine learning systems, Triton, accelerator, software library, kernel generation]
    hints: [serving, GPU]
  on-device:
    name: On-device and small models
    name_zh: 端侧与小模型
    description: Models for phones, sensors and tight energy budgets.
    description_zh: 面向手机、传感器和低能耗场景的模型。
    cues: [on-device, edge device, edge computing, small language model, TinyML, edge AI, mobile device,
      microcontroller, SLM, edge deployment]
    hints: [energy efficiency]
  federated-learning:
    name: Federated learning
    name_zh: 联邦学习
    description: Training across clients that keep their data.
    description_zh: 在数据不离开各客户端的前提下联合训练。
    cues: [federated learning, federated, FL, FedAvg]
    related: [split learning]
