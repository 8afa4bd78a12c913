# For Compose and Render, whose DNS lists every replica of a service under one name.
global:
  scrape_interval: 10s
  evaluation_interval: 10s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: iconix-gateway
    dns_sd_configs:
      - { names: [gateway], type: A, port: 9100, refresh_interval: 10s }
  - job_name: iconix-caller
    dns_sd_configs:
      - { names: [caller], type: A, port: 9100, refresh_interval: 10s }
  # Render runs no probe, and leaves out the rest of this file.
  - job_name: iconix-probe
    dns_sd_configs:
      - { names: [probe], type: A, port: 9100, refresh_interval: 10s }
