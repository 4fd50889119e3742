<style>
  :root { color-scheme: light dark; --page: #faf9f6; --card: #fff; --ink: #1f2328; --faint: #626a73; --rule: #e2dfd8; --accent: #2f6fb3; }
  @media (prefers-color-scheme: dark) {
    :root { --page: #15171b; --card: #1d2026; --ink: #e6e7e9; --faint: #9ba2ac; --rule: #30343c; --accent: #7db1ea; }
  }
  body { max-width: 66rem; margin: 0 auto; padding: 2.5rem 1.25rem; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
  h1, h2 { font-family: Georgia, serif; font-weight: 500; line-height: 1.2; }
  h1 { margin: 0; font-size: 2.4rem; }
  h2 { margin: 3rem 0 .5rem; font-size: 1.6rem; }
  h3 { margin: 0; font-size: 1rem; }
  dd { margin: 0; }
  footer { margin-top: 3rem; }
  .note, dt, th { color: var(--faint); font-size: .875rem; font-weight: 400; }
  .warning { padding-left: .75rem; border-left: 3px solid #e0a030; }
  .figures { display: flex; flex-wrap: wrap; gap: 1rem 3rem; margin: 1.5rem 0 1rem; }
  .figures div { display: flex; flex-direction: column-reverse; }
  .figures dd { color: var(--accent); font-size: 1.9rem; font-weight: 600; line-height: 1.2; }
  .cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr)); gap: 1rem; margin-top: 1rem; }
  article, .map { background: var(--card); border: 1px solid var(--rule); border-radius: .5rem; break-inside: avoid; }
  article { padding: 1rem; font-size: .9rem; }
  article p, article dl, article ul, article dt, li + li { margin: .5rem 0 0; }
  article ul { padding: 0; list-style: none; }
  .cluster { border-top: 4px solid var(--cluster); }
  .trend { display: flex; align-items: center; gap: .5rem; }
  .trend strong { margin-right: auto; color: var(--accent); }
  .trend svg { width: 6rem; }
  polyline { fill: none; stroke: var(--accent); stroke-width: 1.5; }
  .map { overflow-x: auto; }
  .map svg { display: block; min-width: 46rem; }
  .map line { stroke: var(--cluster); opacity: .2; }
  .map circle { fill: var(--cluster); fill-opacity: .75; stroke: var(--card); }
  .map circle:hover { fill-opacity: 1; stroke: var(--ink); }
  .map text { fill: var(--ink); stroke: var(--card); stroke-opacity: .7; stroke-width: 3; paint-order: stroke; font-size: 11px; text-anchor: middle; dominant-baseline: middle; pointer-events: none; }
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: .45rem .6rem; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: baseline; }
  .number { width: 1%; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
  .c0 { --cluster: #9aa0a6; } .c1 { --cluster: #4c8fd6; } .c2 { --cluster: #ee8a35; } .c3 { --cluster: #4cab68; }
  .c4 { --cluster: #e0605e; } .c5 { --cluster: #a37fd0; } .c6 { --cluster: #3db8be; } .c7 { --cluster: #d4b62e; }
  .c8 { --cluster: #e583b8; } .c9 { --cluster: #a8795f; } .c10 { --cluster: #95bb45; }
</style>
