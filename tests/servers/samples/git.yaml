events:
  - {op: git.commit, id: first, actor: maya, args: {repo: checkout, message: Give the gateway a timeout, files: {config.toml: "timeout = 30\n", src/pay.py: "def pay():\n    pass\n"}}}
  - {op: git.tag, args: {repo: checkout, name: v1, revision: first}}
  - {op: git.branch, args: {repo: checkout, name: retries}}
  - {op: git.commit, actor: omar, args: {repo: checkout, branch: retries, message: Retry twice, files: {retries.toml: "retries = 2\n"}}}
  - {op: git.commit, actor: lena, args: {repo: checkout, message: Wait longer, files: {config.toml: "timeout = 45\n"}}}
  - {op: git.merge, actor: lena, args: {repo: checkout, branch: retries}}
  - {op: git.delete_branch, args: {repo: checkout, name: retries}}
  - {op: git.edit_files, args: {repo: checkout, files: {src/pay.py: "def pay():\n    return 1\n", notes.md: "To do\n"}}}
  - op: git.import_commit
    args:
      repo: vendored
      branch: master
      raw: "tree 4b825dc642cb6eb9a060e54bf8d69288fbee4904\nauthor A <a@x.example> 1700000000 +0100\ncommitter A <a@x.example> 1700000000 +0100\n\nStart\n"
      files: {}
      sha: "1234567890123456789012345678901234567890"
  - {op: git.import_ref, args: {repo: vendored, kind: tag, name: v0, commit: "1234567890123456789012345678901234567890"}}
  - {op: git.import_blobs, args: {repo: vendored, blobs: ["text\n", {base64: AAE=}]}}
future:
  - {op: git.commit, actor: lena, args: {repo: checkout, message: Wait longer still, files: {config.toml: "timeout = 60\n"}}}
  - {op: git.commit, args: {repo: ledger, branch: fix, message: Start the ledger, files: {a.txt: a}}}
calls:
  - {tool: git_log, args: {repo_path: /repos/checkout, start_timestamp: 2 years ago}}
  - {tool: git_show, args: {repo_path: /repos/checkout, revision: {ref: first}}}
  - {tool: git_show, args: {repo_path: /repos/checkout, revision: "HEAD:config.toml"}}
  - {tool: git_diff, args: {repo_path: /repos/checkout, target: v1}}
  - {tool: git_diff_unstaged, args: {repo_path: /repos/checkout}}
  - {tool: git_create_branch, args: {repo_path: /repos/checkout, branch_name: fix}}
  - {tool: git_checkout, args: {repo_path: /repos/checkout, branch_name: fix}}
  - {tool: git_add, args: {repo_path: /repos/checkout, files: [notes.md]}}
  - {tool: git_reset, args: {repo_path: /repos/checkout}}
  - {tool: git_add, args: {repo_path: /repos/checkout, files: [src]}}
  - {tool: git_status, args: {repo_path: /repos/checkout}}
  - {tool: git_diff_staged, args: {repo_path: /repos/checkout}}
  - {tool: git_commit, args: {repo_path: /repos/checkout, message: Pay one}}
  - {tool: git_branch, args: {repo_path: /repos/checkout, branch_type: all}}
