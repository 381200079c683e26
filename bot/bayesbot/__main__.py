"""`python -m bayesbot`."""

from bayesbot.cli import main

if __name__ == "__main__":
    main()
