apiVersion: v2
name: iconix
description: Iconix Bingo, picture bingo in the browser
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.30.0-0"
