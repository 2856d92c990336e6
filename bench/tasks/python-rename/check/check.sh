python3 -W error hidden.py
