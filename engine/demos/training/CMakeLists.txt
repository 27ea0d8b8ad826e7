vivalab_add_demos(
    pretraining_loss
    loss_scaling
    master_weights
    task_forgetting
    lora_rank
    dpo_policy
    dpo_displacement
    memory_ledger
    activation_checkpointing
    tensor_parallel
    pipeline_schedule
    reward_overoptimization
    soft_targets
    scaling_power_law
    scaling_budget
    SHARED number_formats.cpp zipf_facts.cpp)
