site_name: Judgecall
site_description: A rules reference and judge assistant for trading card games

theme:
  name: material
  custom_dir: docs/theme
  font: false # Material would fetch its fonts from another host.
  favicon: assets/icon.svg
  icon:
    logo: material/gavel
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.prune
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }

# The hook adds the rules, the rulings, the search and the navigation.
hooks: [docs/theme/hook.py]
plugins: []
exclude_docs: |
  /theme/
  /assets/javascripts/lunr/
  /assets/javascripts/workers/
  *.min.*.map

extra:
  official: true # Whether imported books are shown; `judge build --no-official` turns it off.

extra_css:
  - assets/css/theme.css
  - assets/css/rules.css
  - assets/css/rulings.css
  - assets/css/coverage.css
  - assets/css/editions.css
  - assets/css/search.css
  - assets/css/reading.css
extra_javascript:
  - path: assets/site.js
    type: module
  - path: assets/search/dialog.js
    type: module
  - path: assets/reading/reading.js
    type: module

markdown_extensions:
  - admonition
  - attr_list
  - pymdownx.highlight
  - pymdownx.superfences
  - tables
  - toc: { toc_depth: 3 }

validation:
  links:
    anchors: warn
