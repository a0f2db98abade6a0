from treasures_nb.launcher import main

main()
