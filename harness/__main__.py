from worldreplay.cli import main

main()
