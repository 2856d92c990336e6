python3 hidden.py
