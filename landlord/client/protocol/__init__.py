"""The client's protocol logic, sans I/O: nothing here touches the network, sleeps or reads a clock."""
