"""Looking ahead: forced wins, and the sparring opponent."""
